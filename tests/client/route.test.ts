import { expect, test } from "vitest";
import { matchPath } from "../../client/web/src/router/route";

test.each([
  ["/", "/", {}],
  ["/play/:id", "/play/abc", { id: "abc" }],
  ["/play/:id", "/play/abc/", { id: "abc" }],
  ["/play/:id", "/play/a%20b", { id: "a b" }],
  ["/play/:id", "/play/100%", { id: "100%" }],
  ["/play/:id", "/play", null],
  ["/play/:id", "/watch/abc", null],
])("%s against %s gives %j", (pattern, path, params) => expect(matchPath(pattern, path)).toEqual(params));
