import { expect, test } from "vitest";
import { newPlayer } from "../support/http";
import { SocketClient } from "../support/socket";
import { arcadeForFile, begin, finish, idsOf } from "./arcade";

const { server, anyone } = await arcadeForFile();

/** Plays a game whose first turn has the pushers meet head-on, and gives the achievements announced. */
async function playHeadOn(player, body = {}) {
  const game = await begin(player, { mode: "blockshift-stacked", ...body });
  const spectator = await SocketClient.join(server, game.id);
  await game.socket.input({ kind: "place", pusher: 1, slot: 0 });
  await game.socket.input({ kind: "place", pusher: 2, slot: 20 });
  await finish(game);
  await spectator.until(({ status }) => status);
  await spectator.close();
  expect(spectator.notices.takeAll()).toEqual([]);
  return { id: game.id, announced: game.socket.notices.takeAll().map(({ achievement }) => achievement) };
}

test("an achievement is announced to its player once, and listed on the profile and in the review", async () => {
  const player = await newPlayer(server);
  const { id, announced } = await playHeadOn(player);
  const earned = idsOf(announced).sort();
  expect(earned).toEqual(expect.arrayContaining(["blockshift.head-on", "blockshift.first-win"]));
  expect(idsOf((await anyone.read(`players/${player.id}`)).achievements).sort()).toEqual(earned);
  const { achievements } = await anyone.read("achievements");
  for (const achievement of announced) expect(achievements).toContainEqual({ ...achievement, game: "blockshift" });

  const again = await playHeadOn(player);
  expect(idsOf(again.announced).filter((each) => earned.includes(each))).toEqual([]);
  expect(idsOf((await anyone.read(`games/${id}/review`)).achievements).sort()).toEqual(earned);
});

test("an unranked game earns none", async () => {
  const player = await newPlayer(server);
  expect((await playHeadOn(player, { seed: "x" })).announced).toEqual([]);
  expect((await anyone.read(`players/${player.id}`)).achievements).toEqual([]);
});
