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
fn a_comment_that_looks_meant_to_count_is_doubtful_unless_marked() {
    for (dice, comment) in [
        ("2d6", "feu + 1d6 froid"),
        ("2d6", "[feu] + 1d6 [froid]"),
        ("1d20", "attaque +5"),
        ("1d20", "attaque − 2"),
        ("1d20", "attaque ≥ 15"),
        ("1d20", "attaque avec mon épée +1"),
        ("2d6", "contre 3 gobelins D6"),
        ("2d6", "critique x2"),
        ("2", "dés 6"),
        ("4dF", "r-1"),
    ] {
        let read = parse(&format!("{dice} {comment}"));
        assert_eq!((read.to_string().as_str(), read.has_doubtful_comment()), (dice, true), "{comment}");
        assert!(!parse(&format!("{dice} // {comment}")).has_doubtful_comment(), "{comment}");
    }
    for typed in ["d20", "2+2", "d20 3 gobelins", "d20 salle B2D2", "d20 porte-bonheur", "d20 deux 6", "d20, 100 po"] {
        assert!(!parse(typed).has_doubtful_comment(), "{typed}");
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
        ("3d6!^!", Compounding),
        ("3d6e ^!", Compounding),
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
    ];
    let (mut picker, mut understood) = (Seeded::new(3), 0);
    for seed in 0..20_000 {
        let typed: String = (0..picker.roll(7)).map(|_| picker.pick(&pieces)).collect();
        match run(&typed, &mut Seeded::new(seed)) {
            Ok(rolls) => {
                let shown = parse(&typed).to_string();
                assert_eq!(run(&shown, &mut Seeded::new(seed)), Ok(rolls.clone()), "{typed} as {shown}");
                // The working, read as plain arithmetic, gives the total again.
                let working = parse(&typed).working(&rolls[0], "", |_, dice| Die::sum(dice).to_string());
                let sums = working.split(" → ").next().unwrap();
                assert_eq!(run(sums, &mut Script::new(&[])).unwrap()[0].total, rolls[0].total, "{typed} as {sums}");
                understood += 1;
            }
            Err(Mistake { before, after, .. }) => {
                assert_eq!((before + &after).replace(' ', ""), typed.replace(' ', ""))
            }
        }
    }
    assert!(understood > 1000, "{understood}");
}
