import { expect, test } from "vitest";
import { formatTimeLeft, shareText } from "../../client/web/src/screens/daily/share";

const result = {
  date: "2026-03-01",
  score: 1210,
  streak: 3,
  pointsByTurn: [0, 10, 400, 800],
  link: "https://a.example/#/daily",
};

test("a shared result has the score, the streak and the shape of the game", () => {
  expect(shareText(result)).toBe(
    "Block Shift daily 2026-03-01\n1,210 points · 3 days in a row\n▁▂▅█\nhttps://a.example/#/daily",
  );
});

test("a first day with no points still has its bars", () => {
  expect(shareText({ ...result, score: 0, streak: 1, pointsByTurn: [0, 0] })).toContain("\n0 points\n▁▁\n");
});

test("the time left rounds down, and stops at zero", () => {
  expect([25_509_999, 59_000, -5].map(formatTimeLeft)).toEqual(["7:05:09", "0:00:59", "0:00:00"]);
});
