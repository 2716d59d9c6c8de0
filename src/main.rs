/// serenity reads each click through thousands of small allocations. This allocator serves them from
/// the blocks freed last, which the processor still has in its cache, and gives back what a crowd took.
#[cfg(all(target_os = "linux", target_env = "gnu", target_arch = "x86_64"))]
#[global_allocator]
static ALLOCATOR: tikv_jemallocator::Jemalloc = tikv_jemallocator::Jemalloc;

fn main() -> std::process::ExitCode {
    yaht6::main()
}
