fn main() -> std::process::ExitCode {
    yaht6::main()
}
