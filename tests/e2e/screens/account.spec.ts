import { agree, downloaded, expect, expectAccessible, press, SMALL_PHONE, test } from "../support/siteFixtures";

const expectPlayer = (page, name) => expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
const expectSignedOut = (page) => expect(page.getByText("There is no sign-up.")).toBeVisible();

async function signIn(page, secret) {
  await page.getByLabel("Code or recovery key").fill(secret);
  await press(page, "Sign in");
}

test("a code signs a second device in, once, and a game in progress follows", async ({ arcade, device }) => {
  const ada = await arcade.player("Ada");
  const game = await arcade.call("POST", "/games", ada.token, { mode: "blockshift" });
  const first = await device("#/account", ada, SMALL_PHONE);
  await expectPlayer(first, "Ada");
  await expectAccessible(first);
  await press(first, "Get a code");
  await expect(first.getByRole("img", { name: "QR code" })).toBeVisible();
  await expectAccessible(first);
  const code = await first.locator(".link-code").innerText();

  const second = await device(`#/signin/${code}`);
  await expect(second.getByText(code)).toBeVisible();
  await expectAccessible(second);
  await press(second, "Sign in");
  await expectPlayer(second, "Ada");
  await second.getByRole("link", { name: "Profile" }).click();
  await second.getByRole("link", { name: "Continue" }).click();
  await expect(second).toHaveURL(new RegExp(game.id));
  await expect(second.getByRole("button", { name: "Action" })).toBeEnabled();

  const third = await device("#/account");
  await signIn(third, code);
  await expect(third.getByRole("alert")).toHaveText("That code is wrong, used or expired.");
  await expectAccessible(third);
  const fresh = await arcade.call("POST", "/me/link-code", ada.token);
  await signIn(third, ` ${fresh.code.toLowerCase().replace("-", " – ")} `);
  await expectPlayer(third, "Ada");
});

test("after signing out everywhere, the saved key brings the account back", async ({ arcade, device }) => {
  const ada = await arcade.player("Ada");
  const { code } = await arcade.call("POST", "/me/link-code", ada.token);
  const other = await device("#/account", await arcade.call("POST", "/sessions", null, { code }));
  await expect(other.getByLabel("Your name")).toHaveValue("Ada");

  const page = await device("#/account", ada);
  await press(page, "Make a key");
  await agree(page, "Make the key");
  const key = await page.locator(".secret").innerText();
  expect(await downloaded(page, () => press(page, "Save as a file"))).toContain(key);
  await agree(page, "Close");
  await press(page, "Sign all out");
  await agree(page, "Sign out everywhere");
  await expectSignedOut(page);
  await other.reload();
  await expectSignedOut(other);

  await signIn(other, key.toLowerCase());
  await expectPlayer(other, "Ada");
  await press(other, "Sign out");
  await agree(other, "Sign out");
  await expectSignedOut(other);
  expect(arcade.server.log).not.toContain(key);
});

test("a shared computer starts a new player, and the old token dies", async ({ arcade, device }) => {
  const ada = await arcade.player("Ada");
  const page = await device("#/account", ada);
  await press(page, "New player");
  await agree(page, "New player");
  await expect(page.getByLabel("Your name")).toHaveValue("");
  expect((await arcade.fetch("GET", "/me", ada.token)).status).toBe(401);

  await page.getByLabel("Your name").fill("x".repeat(25));
  await press(page, "Save");
  await expect(page.getByRole("alert")).toContainText("24");
  await page.getByLabel("Your name").fill("محمد");
  await press(page, "Save");
  await expectPlayer(page, "محمد");
});

test("export, reset and erase each wait for a confirmation", async ({ arcade, device }) => {
  const [ada] = await arcade.crowd(["Ada"]);
  const ranked = async () => (await arcade.call("GET", "/leaderboards/blockshift")).total;
  const page = await device("#/account", ada);
  for (const button of ["Reset", "Erase"]) {
    await press(page, button);
    await expect(page.getByRole("dialog")).toContainText(/Voyage stars.*rows in challenges.*Anonymous/);
    await agree(page, "Cancel");
  }
  await press(page, "Export");
  const data = JSON.parse(await downloaded(page, () => agree(page, "Export")));
  expect(data).toMatchObject({ player: { name: "Ada" }, games: [ada.game] });
  expect(await ranked()).toBe(1);

  await press(page, "Reset");
  await agree(page, "Reset records");
  await expect.poll(ranked).toBe(0);
  await press(page, "Erase");
  await agree(page, "Erase for good");
  await expectSignedOut(page);
  expect((await arcade.fetch("GET", `/players/${ada.id}`)).status).toBe(404);
});

test("a setting changed on a device that was left open undoes none from another", async ({ arcade, device }) => {
  const ada = await arcade.player("Ada");
  const saved = async () => (await arcade.call("GET", "/me", ada.token)).settings;
  const left = await device("#/settings", ada);
  await expect.poll(saved).toMatchObject({ letters: false });
  const other = await device("#/settings", ada);
  await other.getByRole("switch", { name: "Letters on pieces" }).check();
  await expect.poll(saved).toMatchObject({ letters: true });
  await left.getByRole("switch", { name: "Mute" }).check();
  await expect.poll(saved).toMatchObject({ letters: true, muted: true });
  await expect(left.getByRole("switch", { name: "Letters on pieces" })).toBeChecked();
});

test("a recovery key is offered once there is something to lose, and before installing", async ({ arcade, device }) => {
  const ada = await arcade.player("Ada");
  const page = await device("#/settings", ada, SMALL_PHONE);
  await expect(page.getByRole("region", { name: "Install the app" })).toContainText("recovery key");
  const offer = page.getByRole("region", { name: "Keep your progress" });
  await Promise.all([page.waitForResponse(/recovery-key/), page.goto(arcade.url("#/"))]);
  await expect(page.getByRole("link", { name: /^Biquadris/ })).toBeVisible();
  await expect(offer).toBeHidden();

  const game = await arcade.play(ada);
  await page.goto(arcade.url("#/account"));
  await press(page, "Sign all out");
  await expect(page.getByRole("dialog")).toContainText("You have no recovery key");
  await page.goto(arcade.url(`#/play/${game.id}`));
  await expect(offer).toBeVisible();
  await page.goto(arcade.url("#/"));
  await expect(offer).toBeVisible();
  await expectAccessible(page);
  await press(offer, "Make a key");
  await agree(page, "Make the key");
  await expect(page.locator(".secret")).toBeVisible();
  await agree(page, "Close");
  await expect(offer).toBeHidden();
});

test.describe("with generated names only", () => {
  test.use({ config: { names: { generated_only: true } } });

  test("a player can type neither a name nor a title", async ({ arcade, device }) => {
    const guest = await arcade.player();
    const page = await device("#/account", guest);
    const [reply] = await Promise.all([page.waitForResponse(/generated-name/), press(page, "Another name")]);
    expect(reply.ok()).toBe(true);
    // Chromium does not always keep a reply's body for a test to read.
    await expectPlayer(page, (await arcade.call("GET", "/me", guest.token)).name);
    await expect(page.getByLabel("Your name")).toHaveCount(0);
    await page.goto(arcade.url("#/challenges/new"));
    await expect(page.getByLabel("Mode")).toBeVisible();
    await expect(page.getByLabel("Title")).toHaveCount(0);
  });
});
