use super::*;
use crate::dice::{Roller, Script, Seeded};

fn parse(typed: &str) -> Expression {
    typed.parse().unwrap_or_else(|mistake| panic!("{typed}: {mistake:?}"))
}

fn run(typed: &str, roller: &mut impl Roller) -> Result<Vec<Roll>, Mistake> {
    typed.parse::<Expression>()?.roll(roller)
}

#[test]
fn each_form_gives_its_total() {
    let cases: &[(&str, &[u32], i64)] = &[
        ("d20", &[17], 17),
        ("2d6+3", &[4, 5], 12),
        ("d%", &[100], 100),
        ("4dF", &[1, 2, 3, 3], 1),
        ("2+3*4", &[], 14),
        ("(2+3)*4", &[], 20),
        ("10-3-2", &[], 5),
        ("100/5/2", &[], 10),
        ("7/2", &[], 3),
        ("-7/2", &[], -4),
        ("7/-2", &[], -4),
        ("-7/-2", &[], 3),
        ("1--d4", &[3], 4),
        ("4d6k3", &[1, 6, 3, 5], 14),
        ("4d6d1", &[1, 6, 3, 5], 14),
        ("2d20kl", &[15, 4], 4),
        ("4d6dh1", &[1, 6, 3, 5], 9),
        ("2d6k3", &[1, 6], 7),
        ("4d6kh3kl1", &[1, 6, 3, 5], 3),
        ("4d6kl3kh1", &[1, 6, 3, 5], 5),
        ("2d6!", &[6, 6, 1, 2], 15),
        ("d6e5", &[5, 6], 11),
        ("d6e5e6", &[6, 5, 2], 13),
        ("d10e>=9", &[9, 10, 8], 27),
        ("2d6!k1", &[6, 3, 4], 6),
        ("2d6k1!", &[6, 6, 4], 10),
        ("d6!k2!", &[6, 2], 8),
        ("d6r1", &[1, 1, 4], 4),
        ("2d6ro1", &[1, 1, 4], 5),
        ("d6r1r2", &[2, 1, 3], 3),
        ("d6r<3!", &[2, 6, 1, 4], 10),
        ("d1ro1", &[1, 1], 1),
        ("d6!+d4", &[6, 2, 4], 12),
        ("2d6rr1", &[1, 1, 4, 2], 6),
        ("3d6mi2", &[1, 2, 5], 9),
        ("3d6max4k2", &[6, 5, 1], 8),
        ("2d6!!", &[6, 6, 1, 2], 15),
        ("2d6!!k1", &[6, 6, 1, 2], 13),
        ("2d6!!t8", &[6, 2, 5], 1),
        ("2d10 t7", &[7, 8], 2),
        ("4d10t7f1+1", &[7, 1, 6, 10], 2),
        ("2d10t7!", &[10, 7, 3], 2),
        ("3d6t<3", &[1, 2, 3], 2),
        ("1d20 adv", &[5, 17], 17),
        ("1d20+2 Désavantage", &[17, 5], 7),
        ("1d20 plus 5", &[10], 15),
        ("1d8[slashing]+3", &[4], 7),
    ];
    for (typed, faces, total) in cases {
        assert_eq!(run(typed, &mut Script::new(faces)).unwrap()[0].total, *total, "{typed}");
    }
}

#[test]
fn each_repeat_is_compared_by_itself() {
    let rolls = run("3#2d6!>=10", &mut Script::new(&[5, 5, 4, 5, 6, 1, 4])).unwrap();
    let read: Vec<_> = rolls.iter().map(|roll| (roll.total, roll.success().unwrap())).collect();
    assert_eq!(read, [(10, true), (9, false), (11, true)]);
    for (typed, success) in [("3<3", false), ("3<=3", true), ("3=3", true), ("3>3", false), ("3>d2", true)] {
        assert_eq!(run(typed, &mut Seeded::new(0)).unwrap()[0].success(), Some(success), "{typed}");
    }
}

#[test]
fn the_working_shows_the_dice_on_both_sides() {
    let expression = parse("d20+1>d20+2");
    let rolls = expression.roll(&mut Script::new(&[9, 4])).unwrap();
    let working = expression.working(&rolls[0], "10", |pool, dice| format!("[{}]", pool.face(&dice[0])));
    assert_eq!(working, "[9] + 1 → 10 > 6 ← [4] + 2");
}

#[test]
fn case_spaces_and_phone_signs_make_no_difference() {
    for (understood, variants) in [
        ("2d6 - 3", &["2D6−3", " 2 d 6 – 3 ", "2d6\u{a0}—\u{202f}3", "\u{feff}2d6➖3\r\n", "２ｄ６－３"][..]),
        ("1d8 × 2 / 3", &["d8*2/3", "d8x2÷3", "D8 X 2 / 3", "d8 ×2/3", "d8✖\u{fe0f}2/3", "d8 x2 /3"]),
        ("6#4d6kh3", &["6#4d6k3", "6 # 4D6 KH3", "6# 4d6 k 3", "6 #4 d6 k h 3"]),
        ("4d6!dl1", &["4d6!d1", "4d6 ! d1", "4d6 ed1", "4d6 e dl"]),
        ("1 + 4dFro<1kh1", &["1+4dfro<1kh", "1 + 4dFro<1kh", "1 + 4 dFro<1 kh", "1 +4dF ro < 1 k"]),
        ("1d20 + 5d6", &["d20+5d6", "d20+5 d6"]),
        ("8d6dl4", &["8d6d4", "8d6 d4"]),
        ("2d6! ≥ 10", &["2d6!>=10", "2d6!=>10"]),
        ("1 + 4d6!kh1", &["1+4d6ek", "1 + 4d6ek"]),
        ("4dF + 1d100 ≥ 5", &["4df+d%>=5", "4 DF + d % ≥ 5", "4d F +D100 > = 5"]),
    ] {
        for typed in variants {
            assert_eq!((parse(typed).to_string().as_str(), parse(typed).comment()), (understood, None), "{typed}");
        }
    }
}

#[test]
fn a_comment_is_never_read_as_dice() {
    let comments = [
        "dexterity",
        "Dégâts",
        "d'attaque",
        "de 6",
        "rage",
        "red5",
        "hello!",
        "keke",
        "kill 3",
        "e-mail",
        "xylophone",
        "3 goblins",
        "(2 mains)",
        "e tutto",
        "K le magicien",
        "e o resto",
        "then 2d6+3",
        "**bold**",
        "<@1>",
        "épée #2",
        "d attaque",
        "🔥",
    ];
    for comment in comments {
        for mark in [" ", " # ", "#", " // ", ", ", " : "] {
            let read = parse(&format!("4d6{mark}{comment}"));
            assert_eq!((read.to_string().as_str(), &**read.comment().unwrap()), ("4d6", comment), "{mark}");
        }
    }
    assert_eq!(&**parse("2#d20 # +2d6 k1").comment().unwrap(), "+2d6 k1");
}

#[test]
fn a_modifier_before_a_comment_stays_unless_it_is_a_lone_letter() {
    for (typed, understood) in [
        ("2d20k", "2d20kh1"),
        ("2d20 kl", "2d20kl1"),
        ("2d20 k l", "2d20kl1"),
        ("4d6 k 3", "4d6kh3"),
        ("2d20 k #", "2d20kh1"),
        ("4 d F", "4dF"),
        ("d6 !", "1d6!"),
    ] {
        let read = parse(&format!("{typed} attaque"));
        assert_eq!((read.to_string().as_str(), &**read.comment().unwrap()), (understood, "attaque"));
    }
}

#[test]
fn other_bots_habits_are_read_as_meant() {
    for (typed, understood, comment) in [
        ("1d20+5.", "1d20 + 5", ""),
        ("1d20+5. Attaque.", "1d20 + 5", "Attaque."),
        ("Perception 1d20+5", "1d20 + 5", "Perception"),
        ("Dégâts d'épée : 2d6 feu", "2d6", "Dégâts d'épée feu"),
        ("Attaque 2: 3#d20", "3#1d20", "Attaque 2"),
        ("sword · d20+5+2", "1d20 + 5 + 2", "sword"),
        ("/roll 1d20", "1d20", ""),
        ("!r 1d20 stealth", "1d20", "stealth"),
        ("/dés expression:2d6", "2d6", ""),
        ("`1d20+5`", "1d20 + 5", ""),
        ("```/r 2d6 feu```", "2d6", "feu"),
        ("d20 `feu`", "1d20", "`feu`"),
        ("[[1d20+5]]", "1d20 + 5", ""),
        ("1d100 ≤ 45%", "1d100 ≤ 45", ""),
        ("d% <= 45 % + 10 Esquive", "1d100 ≤ 45 + 10", "Esquive"),
        ("6 4d6", "6#4d6", ""),
        ("6 4d6 k3", "6#4d6kh3", ""),
        ("2d6 ; 3d8", "2d6 ; 3d8", ""),
        ("d20>=12;2#d8+1;d4 feu", "1d20 ≥ 12 ; 2#1d8 + 1 ; 1d4", "feu"),
        ("d20 ; 3 gobelins", "1d20", "3 gobelins"),
        ("6d10t7", "6d10t7", ""),
        ("6d10 e10 t7 f1", "6d10e10t7f1", ""),
        ("4d6rr1", "4d6r1", ""),
        ("8d6mi2", "8d6mi2", ""),
        ("2d6!!", "2d6!!", ""),
        ("1d8[slashing]+3", "1d8 + 3", "[slashing]"),
        ("2d6 [feu] + 1d6 [froid]", "2d6 + 1d6", "[feu] [froid]"),
        ("1d20+5 adv stealth", "2d20kh1 + 5", "adv stealth"),
        ("1d20 dis", "2d20kl1", "dis"),
        ("d20+d4 avec avantage", "2d20kh1 + 1d4", "avec avantage"),
        ("Avantage d20", "2d20kh1", "Avantage"),
        ("d20 # adv", "1d20", "adv"),
        ("d20 moins 2 PLUS d4", "1d20 - 2 + 1d4", ""),
        ("2d6 fois 2 feu", "2d6 × 2", "feu"),
        ("8d6 divisé par 2", "8d6 / 2", ""),
    ] {
        let read = parse(typed);
        let shown = (read.to_string(), read.comment().map_or("", |text| text), read.warnings());
        assert_eq!(shown, (understood.to_owned(), comment, Vec::new()), "{typed}");
    }
}

#[test]
fn what_may_be_misread_keeps_its_meaning_and_gives_the_other_spelling() {
    use Warning::*;
    type Kind = fn(String) -> Warning;
    let cases: &[(&str, &str, Kind, &str)] = &[
        ("1d20 ! attaque", "1d20!", Exclamation, "1d20 # attaque"),
        ("1d20 !", "1d20!", Exclamation, "1d20"),
        ("3x 1d20+5", "3 × 1d20 + 5", Times, "3#1d20 + 5"),
        ("3x1d6", "3 × 1d6", Times, "3#1d6"),
        ("1d20 x3 attaques", "1d20 × 3", Times, "3#1d20"),
        ("1d20 mod 5", "1d20", NotCounted, "1d20 + 5"),
        ("1d20 tn7", "1d20", NotCounted, "1d20 ≥ 7"),
        ("2d20 H", "2d20", NotCounted, "2d20kh1"),
        ("1d20 av", "1d20", NotCounted, "2d20kh1"),
        ("d100 45%", "1d100", NotCounted, "1d100 ≤ 45"),
        ("2d6//2", "2d6", Slashes, "2d6 / 2"),
        ("2d6 // 2 + 1 feu", "2d6", Slashes, "2d6 / 2 + 1"),
        ("2d20+5 d1", "2d20 + 5d1", SpacedCount, "2d20dl1 + 5"),
        ("d20+5 d6", "1d20 + 5d6", SpacedCount, "1d20 + 5 + 1d6"),
        ("4d6+2 d 1", "4d6 + 2d1", SpacedCount, "4d6dl1 + 2"),
        ("2d6//d4", "2d6", Slashes, "2d6 / 1d4"),
        ("8d6 // 2d4", "8d6", Slashes, "8d6 / 2d4"),
        ("8d6 // feu + 2", "8d6", NotCounted, "8d6 + 2"),
        ("d20 // adv", "1d20", NotCounted, "2d20kh1"),
        ("8d6 d4", "8d6dl4", SpacedDrop, "8d6 + 1d4"),
        ("6d10>7", "6d10 > 7", EachDie, "6d10t>7"),
        ("6d10>=7", "6d10 ≥ 7", EachDie, "6d10t7"),
        ("6d10<7", "6d10 < 7", EachDie, "6d10t<7"),
        ("d6!>4", "1d6! > 4", ExplodesOn, "1d6e>4"),
        ("3d6!>5", "3d6! > 5", ExplodesOn, "3d6e>5"),
        ("+d20", "1d20", Signed, "2d20kh1"),
        ("-d20+3", "-1d20 + 3", Signed, "2d20kl1 + 3"),
        ("2d6 feu + 1d6 froid", "2d6", NotCounted, "2d6 + 1d6"),
        ("2d6 et 1d4", "2d6", NotCounted, "2d6 + 1d4"),
        ("d20 attaque − 2", "1d20", NotCounted, "1d20 - 2"),
        ("d20 >= 12 attaque plus 2", "1d20 ≥ 12", NotCounted, "1d20 + 2 ≥ 12"),
        ("d20 attaque ≥ 15", "1d20", NotCounted, "1d20 ≥ 15"),
        ("d20+5 vs DC 15", "1d20 + 5", NotCounted, "1d20 + 5 ≥ 15"),
        ("d20 malus 2", "1d20", NotCounted, "1d20 - 2"),
        ("d20+5 attaque ; 1d8+3 dégâts", "1d20 + 5", NotCounted, "1d20 + 5 ; 1d8 + 3"),
        ("2d6+1 critique x2", "2d6 + 1", NotCounted, "(2d6 + 1) × 2"),
        ("8d6 feu /2", "8d6", NotCounted, "8d6 / 2"),
        ("moitié de 8d6", "8d6", NotCounted, "8d6 / 2"),
        ("4d6 6 fois", "4d6", NotCounted, "6#4d6"),
        ("d20 stealth adv", "1d20", NotCounted, "2d20kh1"),
        ("d20 adv +5", "2d20kh1", NotCounted, "2d20kh1 + 5"),
        ("2d20 désavantage", "2d20", NotCounted, "2d20kl1"),
        ("2d20+5 k1", "2d20 + 5", NotCounted, "2d20kh1 + 5"),
        ("2d20+5 kl", "2d20 + 5", NotCounted, "2d20kl1 + 5"),
        ("2d20 k attaque", "2d20", NotCounted, "2d20kh1"),
        ("6d10+1 t7 f1", "6d10 + 1", NotCounted, "6d10t7f1 + 1"),
        ("6d10 t 7", "6d10", NotCounted, "6d10t7"),
        ("6d10 cs>=7", "6d10", NotCounted, "6d10t7"),
        ("3d6 ie6", "3d6", NotCounted, "3d6e6"),
        ("d20 min 10", "1d20", NotCounted, "1d20mi10"),
        ("4d6 drop lowest", "4d6", NotCounted, "4d6dl1"),
        ("4d6 garde les 3 meilleurs", "4d6", NotCounted, "4d6kh3"),
        ("2d6 reroll 1s", "2d6", NotCounted, "2d6ro1"),
        ("3d6 explosifs", "3d6", NotCounted, "3d6!"),
        ("2 dés à 6 faces", "2", NotCounted, "2d6"),
    ];
    for (typed, understood, kind, meant) in cases {
        let read = parse(typed);
        assert_eq!((read.to_string().as_str(), read.warnings()), (*understood, vec![kind((*meant).into())]), "{typed}");
        assert_eq!(parse(meant).warnings(), [], "{meant}");
    }
    for typed in [
        "d20 plus dex",
        "d20 attaque + force",
        "4dF f1",
        "d20 T800",
        "2d6 ^2",
        "3d6 adv",
        "d20 adv dis",
        "d6 divisé par deux",
        "d20 @dex",
        "2 gobelins",
        "1d20 adv1",
        "2d10 tl6",
        "2d10 tl 6 attaque",
        "4d6 top 3",
        "d6 rg5",
        "rep5 1D6",
        "d6 !p",
        "5d10 7+ attaque",
        "d20 %2",
        "4d6 3k",
        "d6+1 ro",
        "d20 salle F1",
        "8d6 // 2,5",
    ] {
        assert_eq!(parse(typed).warnings(), [Unclear], "{typed}");
    }
}

#[test]
fn letters_with_a_figure_are_counted_refused_or_warned_of_wherever_they_stand() {
    let alphabet: Vec<char> = ('a'..='z').chain('A'..='Z').collect();
    let mut picker = Seeded::new(4);
    for _ in 0..1000 {
        let letters: String = (0..picker.roll(5)).map(|_| picker.pick(&alphabet)).collect();
        let word = format!("{letters}{}{}", picker.pick(&["", "", ">", "<="]), picker.roll(12));
        for form in ["4d10@", "4d10 @", "@ 4d10", "4d10+1 feu @", "4d10, @", "4d10 // @", "4d10[@]", "4d10 (@)"] {
            let typed = form.replace('@', &word);
            let Ok(read) = typed.parse::<Expression>() else { continue };
            assert!(read.comment().is_none_or(|it| !it.contains(&word)) || !read.warnings().is_empty(), "{typed}");
        }
        assert_eq!(parse(&format!("4d10 # {word}")).warnings(), []);
    }
}

#[test]
fn an_ordinary_roll_brings_no_warning() {
    for typed in [
        "2+2",
        "2d6 x2",
        "3*1d6",
        "d20 3 gobelins",
        "d20 contre 3 gobelins",
        "d20 sur 3 gobelins",
        "d20 2e attaque",
        "d20 tir à 30 m",
        "d20 attaque # salle F1",
        "2d6 dmg",
        "d20 porte-bonheur",
        "d20 deux 6",
        "d20, 100 po",
        "d20 d'attaque",
        "d20 half-orc",
        "d20 garde 2",
        "d20 Max",
        "d20 attaque !",
        "d20! attaque",
        "8d6 explosion",
        "8d6/2 moitié",
        "2d20kh1 avantage",
        "4d6k3 drop lowest",
        "4d6 d1",
        "1 d8 + 2 d6",
        "2d6 >= 7",
        "2d6!>=10",
        "2d20k >= 15",
        "d20 >= 15 DC 15",
        "d20 # +2 if dark",
        "d20 // if it hits",
    ] {
        assert_eq!(parse(typed).warnings(), [], "{typed}");
    }
}

#[test]
fn a_mistake_points_at_its_place() {
    use Problem::*;
    for (pointed, problem) in [
        ("^", Blank),
        ("^attack", ValueExpected),
        ("2d6+^", ValueExpected),
        ("d20 + ^strength", ValueExpected),
        ("d20 × ^é", ValueExpected),
        ("2d^", SidesExpected),
        ("4d6ro^", FaceExpected),
        ("(d6+1^", BracketExpected),
        ("d6 ^)", Unexpected),
        ("2d6^$", Unexpected),
        ("1^,5*d6", Unexpected),
        ("d20 +5^str", Unexpected),
        ("d20 > 5 ^> 3", Unexpected),
        ("d20 ^5", OperatorExpected),
        ("d20^, 2d6", OperatorExpected),
        ("2^(d6)", OperatorExpected),
        ("2d6 ^1d8 feu", OperatorExpected),
        ("2d6^, 1d8 feu", OperatorExpected),
        ("d6 x 1 ^000 po", SpacedNumber),
        ("d6 x 1 ^000", SpacedNumber),
        ("d20 ^!= 3", NotEqual),
        ("d20^!=3", NotEqual),
        ("d20+1 ^!= 3", NotEqual),
        ("d20 ^≠ 3", NotEqual),
        ("3d6!!^!", Unexpected),
        ("3d6e ^!", Unexpected),
        ("3d6^t7", NoSuchFace),
        ("3d6^mi7", NoSuchFace),
        ("3d6^f1", Unexpected),
        ("d1^!!", Endless),
        ("d20 <= 45^%", Unexpected),
        ("d100+10^%", Unexpected),
        ("^str + d20", ValueExpected),
        ("^force plus d20", ValueExpected),
        ("^trois d6", ValueExpected),
        ("^/gmroll d20", ValueExpected),
        ("attaque 2 ^1d20", OperatorExpected),
        ("50#d6 ; ^d6", Repeats),
        ("600d6 ; ^600d6", DiceCount),
        ("d20 x ^force", ValueExpected),
        ("^0d6", DiceCount),
        ("^99999999999999999999d6", DiceCount),
        ("d^0", Sides),
        ("^0#d6", Repeats),
        ("d6^e7", NoSuchFace),
        ("d20 ^d6", NoDieLeft),
        ("4d6^k0", NoDieLeft),
        ("d1^!", Endless),
        ("d6^e>0", Endless),
        ("d2r1^r2", Endless),
        ("d6r<6^!", Endless),
        ("1+^1000d1000e>1", TooManyThrows),
        ("999999999999^*999999999999", Overflow),
        ("d6^/(2-2)", DivisionByZero),
    ] {
        let (before, after) = pointed.split_once('^').unwrap();
        let mistake = run(&pointed.replace('^', ""), &mut Seeded::new(1)).expect_err(pointed);
        assert_eq!(mistake, Mistake { problem, before: before.into(), after: after.into() });
    }
}

#[test]
fn each_limit_is_reached_and_not_passed() {
    let nested = |depth| format!("{}1{}", "(".repeat(depth), ")".repeat(depth));
    for (at, past, problem) in [
        ("1000d6".to_owned(), "1000d6+d6".to_owned(), Problem::DiceCount),
        ("50#20d6".into(), "50#21d6".into(), Problem::DiceCount),
        ("d1000000".into(), "d1000001".into(), Problem::Sides),
        ("50#1".into(), "51#1".into(), Problem::Repeats),
        ("1000000000000".into(), "1000000000001".into(), Problem::Overflow),
        (nested(10), nested(11), Problem::Brackets),
        ("1+".repeat(199) + "10", "1+".repeat(200) + "1", Problem::TooLong),
        (format!("1 {}", "é".repeat(200)), format!("1 {}", "é".repeat(201)), Problem::CommentTooLong),
    ] {
        assert!(run(&at, &mut Seeded::new(2)).is_ok(), "{at}");
        assert_eq!(run(&past, &mut Seeded::new(2)).unwrap_err().problem, problem);
    }
}

#[test]
fn any_text_is_refused_at_a_place_or_means_what_it_is_shown_to_mean() {
    let pieces = [
        "d6",
        "2d20",
        "4dF",
        "d%",
        "d",
        "0",
        "1",
        "3",
        "999999999999",
        "+",
        "+",
        "−",
        "x",
        "/",
        "(",
        ")",
        "k",
        "kl2",
        "dh",
        "!",
        "e",
        "r",
        "ro",
        "<",
        "≥",
        "=",
        "#",
        " ",
        " ",
        ", ",
        "é",
        "rage",
        ";",
        "t2",
        "f1",
        "mi2",
        " plus ",
        " adv",
        "[é]",
        "//",
        "%",
    ];
    let (mut picker, mut understood) = (Seeded::new(3), 0);
    for seed in 0..40_000 {
        let typed: String = (0..picker.roll(7)).map(|_| picker.pick(&pieces)).collect();
        match run(&typed, &mut Seeded::new(seed)) {
            Ok(rolls) => {
                let shown = parse(&typed).to_string();
                assert_eq!(run(&shown, &mut Seeded::new(seed)), Ok(rolls.clone()), "{typed} as {shown}");
                // The working, read as plain arithmetic, gives the total again.
                let working = parse(&typed).working(&rolls[0], "", |pool, dice| pool.value(dice).to_string());
                let sums = working.split(" → ").next().unwrap();
                assert_eq!(run(sums, &mut Script::new(&[])).unwrap()[0].total, rolls[0].total, "{typed} as {sums}");
                parse(&typed).warnings();
                understood += 1;
            }
            Err(Mistake { before, after, .. }) => {
                assert_eq!((before + &after).replace(' ', ""), habits::unwrap(&typed).replace(' ', ""))
            }
        }
    }
    assert!(understood > 1000, "{understood}");
}
