import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";
import { root } from "./tests/support/project";

// The same engine as `chromium`, which would spend most of a test on a window's own controls.
const lookUp = ["-c", "command -v chromium-headless-shell"];
const chromium = execFileSync("sh", lookUp, { encoding: "utf8" }).trim();
const phone = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 1,
  hasTouch: true,
  isMobile: true,
};

// A test runs at both sizes, unless its tag names one.
export default defineConfig({
  testDir: "tests",
  outputDir: `${root}/build/web-tests`,
  fullyParallel: true,
  workers: "100%",
  reporter: "list",
  // Tests wait for states, so these limits only end one that has failed.
  timeout: 600_000,
  expect: { timeout: 60_000 },
  use: {
    launchOptions: {
      executablePath: chromium,
      args: ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    },
    actionTimeout: 60_000,
    locale: "en-GB",
    contextOptions: { reducedMotion: "reduce" },
    serviceWorkers: "block",
  },
  projects: [
    { name: "phone", grepInvert: /@desktop/, use: phone },
    { name: "desktop", grepInvert: /@phone/, use: { viewport: { width: 1280, height: 720 } } },
    { name: "bench", testDir: "bench", use: { ...phone, deviceScaleFactor: 2 } },
  ],
});
