// Our own 8 américain, usual rules, on boardgame.io: set up to cost that server as little as we can.
const { INVALID_MOVE } = require("boardgame.io/core");
const { Server, Origins } = require("boardgame.io/server");

// A card is `rank * 4 + suit`, with ranks from 2 to ace.
const [TWO, SEVEN, EIGHT, TEN, ACE] = [0, 5, 6, 8, 12];
const rankOf = (card) => card >> 2;

function fits(G, card) {
  if (G.owed) return rankOf(card) === ACE;
  return (card & 3) === G.suit || rankOf(card) === rankOf(G.discard.at(-1));
}

function passTurn({ G, ctx, events }, steps) {
  G.saidCarte = G.awaitingCarte = false;
  const seat = Number(ctx.currentPlayer) + steps * G.direction + 2 * ctx.numPlayers;
  if (steps) events.endTurn({ next: String(seat % ctx.numPlayers) });
}

function takeEffect(context) {
  const { G } = context;
  const rank = rankOf(G.discard.at(-1));
  if (rank === ACE) G.owed = 2;
  if (rank === TEN) G.direction = -G.direction;
  passTurn(context, rank === TWO ? 0 : rank === SEVEN ? 2 : 1);
}

function play(context, card, suit) {
  const { G, playerID, events } = context;
  const hand = G.hands[playerID];
  const place = hand.indexOf(card);
  if (G.awaitingCarte || place < 0 || !fits(G, card)) return INVALID_MOVE;
  hand.splice(place, 1);
  G.discard.push(card);
  G.suit = rankOf(card) === EIGHT ? suit : card & 3;
  if (hand.length === 0) events.endGame({ winner: playerID });
  else if (hand.length === 1 && !G.saidCarte) G.awaitingCarte = true;
  else takeEffect(context);
}

function draw(context) {
  const { G, playerID, random } = context;
  const hand = G.hands[playerID];
  if (G.awaitingCarte || (!G.owed && hand.some((card) => fits(G, card)))) return INVALID_MOVE;
  for (let left = G.owed || 1; left > 0; left--) {
    if (G.stock.length === 0) G.stock = random.Shuffle(G.discard.splice(0, G.discard.length - 1));
    if (G.stock.length > 0) hand.push(G.stock.pop());
  }
  G.owed = 0;
  passTurn(context, 1);
}

function carte(context) {
  const { G, playerID } = context;
  if (G.awaitingCarte) takeEffect(context);
  else if (G.hands[playerID].length === 2 && !G.saidCarte) G.saidCarte = true;
  else return INVALID_MOVE;
}

const huit = {
  name: "huit",
  // Or else it would keep a copy of the state for each move of a turn.
  disableUndo: true,
  setup({ ctx, random }) {
    const stock = random.Shuffle([...Array(52).keys()]);
    const hands = Array.from({ length: ctx.numPlayers }, () => stock.splice(0, 8));
    const first = stock.pop();
    const facts = { suit: first & 3, direction: 1, owed: 0, saidCarte: false, awaitingCarte: false };
    return { hands, stock, discard: [first], ...facts };
  },
  moves: { play, draw, carte },
  // Its clients hold the rules, so it is not asked for the legal moves, nor for events.
  playerView({ G: { hands, stock, ...open }, playerID }) {
    const held = hands.map((hand) => hand.length);
    return { ...open, hand: hands[playerID], held, stock: stock.length };
  },
};

// With no `db`, matches are kept in memory.
const server = Server({ games: [huit], origins: [Origins.LOCALHOST] });

// It would keep every finished match, where ours leave memory.
setInterval(() => {
  for (const id of server.db.listMatches({ where: { isGameover: true } })) {
    server.db.wipe(id);
    // `wipe` leaves these two behind.
    server.db.initial.delete(id);
    server.db.log.delete(id);
  }
}, 1000);

// Not `server.run`, which listens on every network.
server.app.listen(0, "127.0.0.1", function () {
  console.log(this.address().port);
});
