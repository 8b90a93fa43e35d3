import { expect, test } from "vitest";
import { newPlayer } from "../support/http";
import { allPages, arcadeForFile, play } from "./arcade";

const { server, anyone, admin } = await arcadeForFile();
const everyone = [];
/** In the order that they ended. */
let games = [];

async function addPlayer(bot = false) {
  const player = Object.assign(await newPlayer(server, { bot }), { bot, banned: false });
  everyone.push(player);
  await addGame(player);
}

async function addGame(player) {
  const { id, score } = await play(player);
  games.push({ id, score, player, removed: false });
}

/** A table as the contract words it: a plain, stable sort, then each player's first row. */
function sorted(bots = false) {
  return games
    .filter(({ player, removed }) => player.bot === bots && !player.banned && !removed)
    .sort((a, b) => b.score - a.score)
    .filter((game, index, all) => all.findIndex(({ player }) => player === game.player) === index)
    .map(({ id, score, player }, index) => ({
      rank: index + 1,
      score,
      game_id: id,
      player: { id: player.id, name: player.name },
    }));
}

const CHANGES = {
  "a new score": (game) => addGame(game.player),
  async "a removal or its undoing"(game) {
    game.removed = !game.removed;
    await admin.ok(game.removed ? "DELETE" : "PUT", `admin/scores/${game.id}`);
  },
  async "a ban or its lifting"({ player }) {
    player.banned = !player.banned;
    await admin.ok(player.banned ? "PUT" : "DELETE", `admin/bans/${player.id}`);
  },
  async "a move between humans and bots"({ player }) {
    player.bot = !player.bot;
    await admin.ok("PATCH", `admin/players/${player.id}`, { bot: player.bot });
  },
  async "a reset"({ player }) {
    await player.ok("DELETE", "me/records");
    games = games.filter((game) => game.player !== player);
    await addGame(player);
  },
  async "an erasure"({ player }) {
    await player.ok("DELETE", "me");
    games = games.filter((game) => game.player !== player);
    everyone.splice(everyone.indexOf(player), 1);
  },
};

async function expectEveryQueryToAgree() {
  for (const bots of [false, true]) {
    const rows = sorted(bots);
    const table = `leaderboards/blockshift?players=${bots ? "bots" : "humans"}`;
    expect(await allPages(anyone, `${table}&limit=3`, "entries")).toMatchObject(rows);
    for (const period of ["all", "day", "week", "month"])
      expect(await anyone.read(`${table}&period=${period}&limit=100`)).toMatchObject({
        entries: rows,
        total: rows.length,
      });

    for (const player of everyone.filter(({ bot }) => bot === bots)) {
      const row = rows.find((each) => each.player.id === player.id);
      const [best] = (await anyone.read(`players/${player.id}`)).bests;
      expect(best?.rank ?? null).toBe(row?.rank ?? null);
      const around = await anyone.get(`${table}&around=${player.id}&limit=5`);
      const first = row && Math.max(0, Math.min(row.rank - 3, rows.length - 5));
      expect(around).toMatchObject(row ? { body: { entries: rows.slice(first, first + 5) } } : { status: 404 });
    }
  }
}

for (let count = 0; count < 12; count++) await addPlayer(count < 2);
for (const player of everyone.slice(6)) await addGame(player);

test.each(Object.keys(CHANGES))("after %s, every way of asking agrees with a plain sort", async (change) => {
  const leader = games.find(({ id }) => id === sorted()[0].game_id);
  const [other] = games.filter(({ player }) => player !== leader.player).slice(-1);
  const lasts = ["a reset", "an erasure"].includes(change);
  for (const round of lasts ? [[leader, other]] : [[leader, other], [leader]]) {
    for (const game of round) await CHANGES[change](game);
    await expectEveryQueryToAgree();
  }
});

test("cursors neither skip nor repeat a row while scores arrive", async () => {
  const before = sorted().map((row) => row.game_id);
  const seen = [];
  for (let cursor = ""; cursor !== null;) {
    const page = await anyone.read(`leaderboards/blockshift?limit=3&cursor=${cursor}`);
    seen.push(...page.entries.map((entry) => entry.game_id));
    cursor = page.next_cursor;
    await addPlayer();
  }
  expect(seen.filter((id) => before.includes(id))).toEqual(before);
  expect(new Set(seen).size).toBe(seen.length);
});

test("a full last page has no cursor", async () => {
  const limit = sorted().length;
  expect((await anyone.read(`leaderboards/blockshift?limit=${limit}`)).next_cursor).toBeNull();
  expect((await anyone.read(`leaderboards/blockshift?limit=${limit - 1}`)).next_cursor).not.toBeNull();
});
