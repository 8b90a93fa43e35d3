// Goes through every screen that a player meets, on the smallest phone, in two languages that strain a layout.
import { readFileSync } from "node:fs";
import { matchPath } from "../../../client/web/src/router/route";
import { PSEUDO } from "../../../scripts/messages/pseudo";
import { IrcServer } from "../../support/irc";
import { TestProvider } from "../../support/provider";
import { playLevel, solutionOf } from "../games/blockshift/puzzleFixtures";
import { clickDeliberately } from "../support/doubleTap";
import { NOON_ZONE } from "../support/noonZone";
import { expect, QUICK, SMALL_PHONE, test } from "../support/siteFixtures";
import { misplacedText, plainEnglish } from "../support/textFaults";
import { wordingIn } from "../support/wording";

const GAMES = ["blockshift", "match3", "biquadris", "perplexity"];
// Users' texts have no Latin letters, so that any which show are the site's own. They run in both directions.
const [ADA, BO, TITLE] = ["Александра Петровская", "ياسمين عبد الرحمن", "Кубок седьмого класса"];
// As a mobile browser it would widen its window to fit a page that is too wide, and so hide the fault.
const PHONE = { ...SMALL_PHONE, hasTouch: true };

test.use({ config: { time_zone: NOON_ZONE, modes: { blockshift: QUICK, "blockshift-daily": QUICK } } });

/** One player's phone. Each method waits for something that shows the screen is there, and then inspects it. */
class Visitor {
  constructor(
    readonly page,
    readonly tour,
  ) {}

  async sees(selector) {
    const { page, tour } = this;
    await expect(page.locator(selector).first()).toBeVisible();
    await expect(page.locator(".state-spinner:not(.duel-waiting *)")).toHaveCount(0);
    await page.evaluate(() => document.fonts.ready);
    const path = new URL(page.url()).hash.slice(1).split("?")[0];
    tour.paths.add(path);
    const faults = async () => [
      ...(await page.evaluate(misplacedText)),
      ...(tour.tag === PSEUDO ? await page.evaluate(plainEnglish) : []),
    ];
    await expect.configure({ soft: true }).poll(faults, `${path} at ${selector}`).toEqual([]);
  }

  async visits(path, selector = "main h1") {
    // An empty screen in between, so that the old one is never taken for the new.
    await this.page.evaluate(() => (location.hash = "/settings/none"));
    await expect(this.page.getByRole("heading", { name: this.tour.words("Nothing here") })).toBeVisible();
    await this.page.evaluate((hash) => (location.hash = hash), path);
    await expect(this.page.getByRole("heading", { name: this.tour.words("Nothing here") })).toHaveCount(0);
    await this.sees(selector);
  }

  async presses(english, selector) {
    await clickDeliberately(this.page.getByRole("button", { name: this.tour.words(english) }).last());
    await this.sees(selector);
  }

  async opensDialog(english) {
    await this.presses(english, "dialog[open]");
    await this.page.keyboard.press("Escape");
    await expect(this.page.locator("dialog[open]")).toHaveCount(0);
  }

  async givesUp(selector) {
    await this.presses("Give up", "dialog[open]");
    await this.presses("Give up", selector);
  }
}

const toured = new Set();

/** A test in each language, which must pass by these routes. */
function tour(title, routes, steps) {
  for (const route of routes) toured.add(route);
  for (const tag of [PSEUDO, "ar"])
    test(`${title} fit 320 px in ${tag}`, async ({ arcade, device }) => {
      const state = { tag, words: wordingIn(tag), paths: new Set() };
      const visitor = async (player?, start = "#/settings/none") => {
        const page = await device(start, player, { ...PHONE, locale: tag });
        await expect(page.locator("html")).toHaveAttribute("dir", tag === "ar" ? "rtl" : "ltr");
        return new Visitor(page, state);
      };
      const [ada, bo] = [await arcade.player(ADA), await arcade.player(BO)];
      const post = (player, path, body?) => arcade.call("POST", path, player.token, body);
      await steps({ arcade, visitor, ada, bo, post });
      expect(routes.filter((route) => ![...state.paths].some((path) => matchPath(route, path)))).toEqual([]);
    });
}

tour(
  "home, the games' pages and the maps",
  ["/", "/games/:game", "/puzzles", "/voyage", "/new/:mode", "/settings"],
  async ({ arcade, visitor, ada, bo, post }) => {
    const guest = await visitor();
    await guest.sees("main h1");
    await guest.visits("/", ".game-tile");
    for (const game of GAMES) await guest.visits(`/games/${game}`, ".game-page");
    for (const map of ["/puzzles", "/voyage"]) await guest.visits(map, ".level-region");
    await guest.visits("/new/biquadris", "main form, main .tabs");
    await guest.page.keyboard.press("a");
    await guest.visits("/settings", ".settings-key");

    await arcade.play(bo);
    await arcade.play(ada, { mode: "blockshift-daily" });
    const live = await arcade.join(ada);
    await live.turn();
    await post(bo, "/games", { mode: "biquadris", opponent: "anyone" });
    const player = await visitor(ada);
    await player.visits("/", ".continue-link");
    await player.sees(".news-tile");
    live.leave();
  },
);

tour(
  "Block Shift's game, lessons, summary and replay",
  ["/play/:id", "/watch/:id", "/replay/:id", "/tip/:id", "/tutorial", "/tutorial/:lesson", "/daily"],
  async ({ arcade, visitor, ada, post }) => {
    const player = await visitor(ada);
    const tuning = { action_ms: 60_000, planning_ms: 600_000 };
    const { id } = await post(ada, "/games", { mode: "blockshift-precision", seed: "three tips", tuning });
    await player.visits(`/play/${id}`, '.bs[data-phase="planning"]');
    await player.opensDialog("Settings");
    await player.presses("Action", '.bs[data-phase="action"]');
    await (await visitor()).visits(`/watch/${id}`, ".bs");
    await player.givesUp(".summary-result, .summary-solo");

    const played = await arcade.play(ada, { mode: "blockshift", seed: "three tips" });
    await player.visits(`/play/${played.id}`, ".review-tip");
    await player.visits(`/tip/${played.id}`, ".bs");
    await player.visits(`/replay/${played.id}`, ".bs");
    await player.visits(`/play/${(await arcade.play(ada)).id}`, "main .rows");
    for (const lesson of ["", "/2", "/3", "/4"]) await player.visits(`/tutorial${lesson}`, ".bs");
    await arcade.play(ada, { mode: "blockshift-daily" });
    await player.visits("/daily");

    const puzzle = await post(ada, "/games", { mode: "blockshift-puzzles", level: 1 });
    await player.visits(`/play/${puzzle.id}`, ".bs-hint");
    const solved = await playLevel(arcade, ada, 1, await solutionOf(arcade, ada, 1));
    await player.visits(`/play/${solved.id}`, ".level-result");
  },
);

tour("Match Three and Perplexity", ["/twitch"], async ({ arcade, visitor, ada, post }) => {
  const irc = await IrcServer.start();
  try {
    await arcade.server.restart({ config: { ...arcade.server.config, twitch: irc.config } });
    const player = await visitor(ada);
    const enter = async (game, selector) => player.visits(`/play/${(await post(ada, "/games", game)).id}`, selector);
    await player.visits("/twitch", "main form");
    await enter({ mode: "match3", driver: { kind: "twitch", channel: "1234" } }, ".m3-labels");
    await enter({ mode: "match3-bombs" }, ".m3-tray");
    const powers = { setup: { powers: ["hammer", "freeze", "double"] } };
    for (const game of [{ mode: "match3-timed-10" }, { mode: "perplexity-arcade", ...powers }]) {
      await enter(game, ".solo-overlay .button");
      await player.presses("Start", '[data-still="true"]');
      await player.presses("Pause", '[data-phase="paused"]');
      await player.givesUp(".summary-result, .summary-solo");
    }
    await enter({ mode: "perplexity-voyage", level: 1 }, ".px-board");
    await player.givesUp(".level-result");
  } finally {
    await irc.dispose();
  }
});

tour("Biquadris and its invitations", ["/join/:id/:invite"], async ({ visitor, ada, bo, post }) => {
  const [host, guest] = [await visitor(ada), await visitor(bo)];
  // The first drop clears two rows, and so earns a special action.
  const setup = { sequences: ["O", "O"], stacks: [["..JJJJJJJJJ", "..JJJJJJJJJ"], []] };
  const request = { mode: "biquadris", opponent: "invite", setup, tuning: { hold: true } };
  const { id, invite } = await post(ada, "/games", request);
  await host.visits(`/play/${id}`, ".qr");
  await guest.visits(`/join/${id}/${invite}`, ".button-primary");
  await post(bo, `/games/${id}/seats`, { invite });
  await guest.visits(`/play/${id}`, ".bq-active");
  await expect(host.page.locator(".qr")).toHaveCount(0);
  await host.sees(".bq-active");
  await host.presses("Drop", ".bq-special-picker");
  await guest.givesUp(".summary-result, .summary-solo");
  await host.sees(".summary-result, .summary-solo");
  await host.visits(`/replay/${id}`, ".bq-well");
  await host.visits(
    `/play/${(await post(ada, "/games", { mode: "biquadris", opponent: "anyone" })).id}`,
    ".duel-waiting",
  );
});

tour(
  "the tables, profiles, accounts and groups",
  ["/leaderboards", "/players/:id", "/account", "/signin/:code", "/groups", "/groups/:id", "/groups/:id/join/:invite"],
  async ({ arcade, visitor, ada, bo, post }) => {
    const [player, guest] = [await visitor(ada), await visitor()];
    await guest.visits("/leaderboards", ".state");
    await guest.visits("/account", "main form");
    await guest.visits("/signin/0000", "main .state, main .button");
    for (const who of [ada, bo]) await arcade.play(who);
    await player.visits("/leaderboards?mode=blockshift&period=week", ".rows-mine");
    await player.opensDialog("Embed");
    await (await visitor(null, "embed.html")).sees(".rows");
    await player.visits(`/players/${bo.id}`, ".achievement-picture");
    await player.opensDialog("Report this name");
    await player.visits("/account", "main form");
    for (const button of ["Get a code", "Make a key", "Export", "Reset", "Erase", "Sign out"])
      await player.opensDialog(button);

    const group = await post(ada, "/groups", { name: TITLE });
    await (await visitor(bo)).visits(`/groups/${group.id}/join/${group.invite}`, ".button-primary");
    await post(bo, `/groups/${group.id}/members`, { invite: group.invite });
    await player.visits("/groups", ".rows");
    await player.visits(`/groups/${group.id}`, ".qr");
  },
);

tour(
  "challenges and tournaments",
  ["/challenges/new", "/challenges/:id", "/challenges/:id/live"],
  async ({ arcade, visitor, ada, bo, post }) => {
    const [maker, player, guest] = [await visitor(ada), await visitor(bo), await visitor(await arcade.player("Яна"))];
    // A deal seldom lets these players beat the coach, and the word for that is the longest in a review.
    await player.page.route("**/review", async (route) => {
      const json = await (await route.fetch()).json();
      [json.review.points_by_turn[0], json.review.coach_by_turn[0]] = [120, 119];
      await route.fulfill({ json });
    });
    await maker.visits("/challenges/new", ".slider");
    const ends_at = new Date(Date.now() + 2 * 86_400_000).toISOString();
    const target = { game_id: (await arcade.play(ada)).id };
    for (const request of [{ mode: "blockshift", ends_at, attempts: "best" }, target]) {
      const { id } = await post(ada, "/challenges", { title: TITLE, ...request });
      await guest.visits(`/challenges/${id}`, ".button-primary");
      await guest.presses("Play", ".play-layout-standing:not(:empty)");
      await player.visits(`/play/${(await arcade.play(bo, { challenge: id })).id}`, "main .rows");
      await player.sees(".review-turns");
      await maker.visits(`/challenges/${id}`, ".rows");
      await maker.visits(`/challenges/${id}/live`, ".rows");
    }
  },
);

tour("races", ["/races", "/races/new", "/race/:id"], async ({ visitor, ada, bo, post }) => {
  const [host, racer] = [await visitor(ada), await visitor(bo)];
  await host.visits("/races/new", ".tabs");
  const tuning = { turns: 2, planning_ms: 600_000 };
  const { id } = await post(ada, "/races", { mode: "blockshift", title: TITLE, tuning });
  await host.visits("/races", ".rows");
  await racer.visits(`/race/${id}`, "main form");
  await racer.presses("Join", ".race-note");
  await host.visits(`/race/${id}`, ".race-code");
  await post(ada, `/races/${id}/start`);
  await expect(racer.page.getByRole("timer").first()).toBeVisible();
  await expect(racer.page.locator(".start-count")).toHaveCount(0);
  await racer.sees('.bs[data-phase="planning"]');
  await host.sees('[role="progressbar"]');
  await racer.givesUp(".race-podium");
  await host.sees(".race-podium");
});

tour("the ways into a private site", ["/invite", "/invite/:code", "/sign-in"], async ({ arcade, visitor }) => {
  const site = { name: TITLE, notice: BO, links: [{ title: TITLE, url: "/privacy" }] };
  const access = { kind: "invite", codes: ["1234-5678"], public_reads: false };
  await arcade.server.restart({ config: { ...arcade.server.config, site, access } });
  const guest = await visitor(null, "#/");
  await guest.sees("main form");
  for (const path of ["/invite", "/invite/0000"]) {
    await guest.page.goto(arcade.url(`?${path}#${path}`));
    await guest.sees("main form");
  }
  await guest.presses("Enter", '[role="alert"]');

  const provider = await TestProvider.start();
  try {
    const single = { access: provider.access({ required: true }), public_url: arcade.server.url };
    await arcade.server.restart({ config: { ...arcade.server.config, ...single } });
    await guest.page.goto(arcade.url("#/sign-in?error=access_denied"));
    await guest.sees('[role="alert"]');
  } finally {
    await provider.stop();
  }
});

test("the tours pass by every route but the admin's", () => {
  const files = ["routes.ts", ...GAMES.map((game) => `games/${game}/register.ts`)];
  const source = files.map((file) => readFileSync(`client/web/src/${file}`, "utf8")).join("");
  const routes = [...source.matchAll(/\{ path: "(\/[^"]*)"/g)].map(([, path]) => path);
  expect([...toured, "/admin"].sort()).toEqual(routes.sort());
});

test("the inspection finds each kind of fault", async ({ page }) => {
  await page.setViewportSize(SMALL_PHONE.viewport);
  await page.setContent(`
    <p class="a" style="width: 20px; overflow: hidden">Shortened</p>
    <p class="b" style="width: 20px; background: red">Spilled</p>
    <p class="c" style="margin-left: 310px">Lost</p>
    <p class="d">Under <span class="e" style="margin-left: -40px">Over</span></p>
    <p class="f" title="Spoken">Fîtsññ</p>`);
  expect(await page.evaluate(misplacedText)).toEqual([
    '"Shortened" in .a is cut off by .a',
    '"Spilled" in .b sticks out of .b',
    '"Lost" in .c is outside the window',
    '"Under" in .d lies on "Over" in .e',
    "the page scrolls sideways",
  ]);
  expect(await page.evaluate(plainEnglish)).toEqual(["Shortened", "Spilled", "Lost", "Under ", "Over", "Spoken"]);
});
