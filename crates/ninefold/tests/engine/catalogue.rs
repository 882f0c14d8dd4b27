//! What must hold for every row of the table of techniques.

use std::collections::BTreeSet;

use ninefold::{Engine, Example, Family, Outcome, Technique, Techniques};

use crate::support::{BASICS, assert_verified, holds, solution};

#[test]
fn every_example_yields_its_technique_where_no_more_basic_step_is_left() {
    let mut engine = Engine::new();
    for technique in Technique::all() {
        let example = engine.worked_example(technique);
        assert_eq!(example.step().technique(), technique);
        assert_verified(&example);
        let solution = solution(example.puzzle());
        assert!(example.step().conclusions().iter().all(|&literal| holds(literal, &solution)), "{technique}");
        assert_eq!(example.step().assumes_unique(), technique.family().assumes_unique(), "{technique}");
        let basics = crate::support::engine(BASICS).explain(example.puzzle());
        let next_basic = basics.steps().first().map(|step| step.technique());
        assert!(
            next_basic
                .is_none_or(|next| Technique::all().skip_while(|&it| it != technique).any(|it| it == next)),
            "{next_basic:?} comes before {technique}"
        );
    }
}

#[test]
fn no_name_has_two_meanings() {
    let ids: BTreeSet<_> = Technique::all().map(Technique::id).collect();
    assert_eq!(ids.len(), Technique::all().count());
    for technique in Technique::all() {
        assert_eq!(technique.id().parse(), Ok(technique));
        assert_eq!(technique.id().parse(), Ok(Techniques::from(technique)));
        assert_eq!(technique.family().id().parse(), Ok(Techniques::from(technique.family())));
    }
}

#[test]
fn a_released_technique_keeps_its_number() {
    let released = "
        FullHouse HiddenSingle NakedSingle Gurth GurthMirror Pointing Claiming GurthPointing NakedPair
        HiddenPair NakedTriple HiddenTriple NakedQuad HiddenQuad XWing Skyscraper TwoStringKite TurbotFish
        EmptyRectangle XyWing XyzWing WWing Swordfish UniqueRectangle HiddenRectangle AvoidableRectangle Bug
        UniqueLoop Jellyfish WxyzWing FinnedXWing SashimiXWing RemotePair SimpleColoring FinnedSwordfish
        SashimiSwordfish MultiColoring XChain XyChain FinnedJellyfish SashimiJellyfish SueDeCoq Medusa Aic
        GurthChain AlsXz GroupedAic AlsXyWing AlsChain AlsAic FrankenFish MutantFish Template DeathBlossom
        AlignedExclusion AntiGurth ForcingChain ForcingNet NestedNet Tridagon SkLoop JuniorExocet Msls
        Fireworks BivalueOddagon BrokenWing TridagonChain PatternAic Kraken";
    for (number, variant) in released.split_whitespace().enumerate() {
        let technique = Technique::all().find(|&it| it as usize == number).unwrap();
        assert_eq!(format!("{technique:?}"), variant);
    }
}

#[test]
fn names_may_be_spelt_loosely_but_not_wrongly() {
    assert_eq!(" Naked_Pair , hidden pair".parse::<Techniques>(), "naked-pair,hidden-pair".parse());
    assert!(
        "singles,subset"
            .parse::<Techniques>()
            .unwrap_err()
            .to_string()
            .ends_with(r#"did you mean "subsets"?"#)
    );
    assert!("".parse::<Techniques>().is_err());
}

#[test]
fn part_of_a_name_suggests_the_whole() {
    for (typed, meant) in [
        ("Exocet", "junior-exocet"),
        ("kite", "two-string-kite"),
        ("medusa", "3d-medusa"),
        ("blossom", "death-blossom"),
        ("oddagon", "bivalue-oddagon"),
        ("wing", "wings"),
    ] {
        let message = typed.parse::<Techniques>().unwrap_err().to_string();
        assert!(message.ends_with(&format!("did you mean {meant:?}?")), "{message}");
    }
}

#[test]
fn the_ladder_never_goes_down_a_level() {
    assert!(Technique::all().filter_map(Technique::level).is_sorted());
}

#[test]
fn the_locked_candidates_example_shows_all_four_cases() {
    let explanation = Engine::new().explain(&Example::LockedCandidates.puzzle());
    assert_eq!(explanation.outcome(), Outcome::Solved);
    let harder = explanation.steps().iter().filter(|step| step.technique().family() != Family::Singles);
    assert_eq!(harder.map(|step| step.case()).collect::<BTreeSet<_>>(), [1, 2, 3, 4].map(Some).into());
}
