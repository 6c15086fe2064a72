import { resolve } from "node:path";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const root = resolve(import.meta.dirname, "../../..");

export default defineConfig({
  base: "./",
  resolve: { alias: { "@modules": `${root}/build/wasm/bin`, "@project": root } },
  worker: { format: "es" },
  build: {
    outDir: `${root}/build/web`,
    emptyOutDir: true,
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    // The first with WebAssembly's vectors, and with :has() and color-mix() in style sheets.
    target: ["chrome111", "firefox121", "safari16.4"],
  },
  plugins: [
    VitePWA({
      injectRegister: false,
      manifest: {
        name: "Quadrille",
        short_name: "Quadrille",
        description: "Sudoku and Connect Four",
        display: "standalone",
        background_color: "#f5f4f0",
        theme_color: "#f5f4f0",
        icons: [192, 512].map((side) => ({
          src: `icon-${side}.png`,
          sizes: `${side}x${side}`,
          type: "image/png",
          purpose: "any maskable",
        })),
      },
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,bin,svg}"],
        maximumFileSizeToCacheInBytes: 8 << 20,
        clientsClaim: true,
        // There is one page. Other addresses below it belong to the host.
        navigateFallback: null,
        ignoreURLParametersMatching: [/.*/],
      },
    }),
  ],
});
