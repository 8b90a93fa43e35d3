import type { Route } from "../../router/route";

export const siteRoutes: readonly Route[] = [];
