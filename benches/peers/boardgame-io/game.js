// A minimal Left Center Right. A finished round restarts inside the match, so tables stay up.

const STARTING_CHIPS = 3;
const MOST_DICE = 3;

// The faces that cost a chip. The other three are dots.
const LEFT = 1;
const CENTER = 2;
const RIGHT = 3;

function setup({ ctx }) {
  return { chips: Array(ctx.numPlayers).fill(STARTING_CHIPS), pot: 0, dice: [], rounds: 0 };
}

function roll({ G: state, ctx, random }) {
  const players = ctx.numPlayers;
  const roller = Number(ctx.currentPlayer);
  const diceCount = Math.min(MOST_DICE, state.chips[roller]);
  state.dice = diceCount > 0 ? random.D6(diceCount) : [];

  for (const face of state.dice) {
    if (face === LEFT) {
      state.chips[(roller + 1) % players] += 1;
    } else if (face === CENTER) {
      state.pot += 1;
    } else if (face === RIGHT) {
      state.chips[(roller + players - 1) % players] += 1;
    } else {
      continue;
    }
    state.chips[roller] -= 1;
  }

  const playersWithChips = state.chips.filter((chips) => chips > 0).length;
  if (playersWithChips <= 1) {
    state.rounds += 1;
    state.pot = 0;
    state.chips = Array(players).fill(STARTING_CHIPS);
  }
}

exports.LCR = {
  name: "lcr",
  disableUndo: true,
  setup,
  moves: { roll: { client: false, move: roll } },
  turn: { minMoves: 1, maxMoves: 1 },
};
