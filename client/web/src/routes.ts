import type { Route } from "./router/route";
import { siteRoutes } from "./screens/site/routes";

export const routes: readonly Route[] = [...siteRoutes];
