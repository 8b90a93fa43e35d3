import "./ui/base.css";
import { render } from "preact";
import { Router } from "./router/Router";
import { routes } from "./routes";
import { Toasts } from "./ui/Toasts";

const app = document.getElementById("app");
if (app) {
  render(
    <>
      <Router routes={routes} />
      <Toasts />
    </>,
    app,
  );
}
