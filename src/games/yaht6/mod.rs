use super::Game;
pub struct Yaht6;
impl Game for Yaht6 {
    fn id(&self) -> &'static str {
        "yaht6"
    }
}
