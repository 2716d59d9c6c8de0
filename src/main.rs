/// serenity reads each click through thousands of small allocations, which the system's allocator
/// serves slowly.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    yaht6::main()
}
