export interface Example {
  readonly title: string;
  readonly note: string;
  readonly puzzle: string;
  /** The technique that it is there to show. */
  readonly shows: string;
}

/** A first visit opens with this one. */
export const GENTLE_START: Example = {
  title: "A gentle start",
  note: "Easy. Singles are all that it takes.",
  puzzle: "41.73....7.2..8.5.85.9.471329.4.......12.35.......1.965476.9.28.6.5..1.7....47.65",
  shows: "hidden-single",
};

export const GURTH_EXAMPLE: Example = {
  title: "Gurth's placement",
  note: "Singles stall at once, until a half turn fills the centre.",
  puzzle: ".37658..4....34.764..1.75.32..3.5..88.......55..8.6..16.84.2..734.76....7..58346.",
  shows: "gurth",
};

export const EXAMPLES: readonly Example[] = [
  GENTLE_START,
  GURTH_EXAMPLE,
  {
    title: "Locked Candidates",
    note: "Its solve takes all four cases, and singles.",
    puzzle: "...5.4.....19......7..6...35......34.....9..626....75..2....8..1....6..2....8.94.",
    shows: "claiming",
  },
  {
    title: "A first fish",
    note: "Hard. An X-Wing breaks the deadlock.",
    puzzle: ".6.1..54.2....3..1.51..9.....6..1..5.2.....3.5..8..4.....9..18.9..4....2.45..7.6.",
    shows: "x-wing",
  },
  {
    title: "Chains and wings",
    note: "Expert. Follow the links across the grid.",
    puzzle: "5.8.63....3.........7.25.8.3.1....4.7..2.6..9.2....1.5.8.57.4.........9....19.5.3",
    shows: "aic",
  },
  {
    title: "The deep end",
    note: "Extreme. It holds out until a kraken.",
    puzzle: ".5..6.2..6....8......95.74...5....67..8...1..93....5...13.92......5....1..7.1..9.",
    shows: "kraken",
  },
  {
    title: "A quarter turn",
    note: "Expert, unless you see its digits go round in fours.",
    puzzle: "5..1....8..8..73...6.8.4.7..83...7.5.........7.5...91..5.6.1.4...95..1..1....8..7",
    shows: "gurth",
  },
  {
    title: "In the mirror",
    note: "Expert, unless you reflect it in a diagonal.",
    puzzle: ".81......5..189...7.32......72....5..5....631.6...4.......9..68...83.9.7....7.51.",
    shows: "gurth",
  },
  {
    title: "In disguise",
    note: "A half turn, hidden by shuffled rows and columns.",
    puzzle: "..94.....4....3....1..5....2..98..3....5...9.....4.1.6.4.....581.....3..36.7..9..",
    shows: "gurth",
  },
];
