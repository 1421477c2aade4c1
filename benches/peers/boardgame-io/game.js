// Minimal LCR. A finished round restarts inside the match, so tables stay up.
exports.LCR = {
  name: "lcr",
  disableUndo: true,
  setup: ({ ctx }) => ({ chips: Array(ctx.numPlayers).fill(3), pot: 0, dice: [], rounds: 0 }),
  moves: {
    roll: {
      client: false,
      move: ({ G, ctx, random }) => {
        const n = ctx.numPlayers,
          p = +ctx.currentPlayer,
          k = Math.min(3, G.chips[p]);
        G.dice = k ? random.D6(k) : [];
        for (const d of G.dice) {
          if (d > 3) continue;
          G.chips[p]--;
          if (d === 1) G.chips[(p + 1) % n]++;
          else if (d === 2) G.pot++;
          else G.chips[(p + n - 1) % n]++;
        }
        if (G.chips.filter((c) => c).length <= 1) {
          G.rounds++;
          G.pot = 0;
          G.chips = Array(n).fill(3);
        }
      },
    },
  },
  turn: { minMoves: 1, maxMoves: 1 },
};
