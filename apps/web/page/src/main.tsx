import { render } from "preact";
import { AcceptKeys } from "./core/keys";
import { FollowLook } from "./core/look";
import { BeginNavigation, WantsTakeOver } from "./core/navigation";
import { PrepareForOffline } from "./core/offline";
import { Start } from "./core/runtime";
import { AcceptArrivals, browserServices } from "./core/services";
import { GuardTaps } from "./core/taps";
import "./style/index.css";
import { Shell } from "./ui/shell";
import { Failure } from "./ui/standby";

const screen = document.getElementById("screen") ?? document.body;

// Every move is stored, so after a fault in the application a reload loses nothing.
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) render(<Failure error={error} />, screen);
});

FollowLook();
GuardTaps();
AcceptKeys();
AcceptArrivals();
PrepareForOffline();
render(<Shell />, screen);
Start(browserServices, WantsTakeOver(), BeginNavigation).catch((error: unknown) => {
  render(<Failure error={error} />, screen);
});
