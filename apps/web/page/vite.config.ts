import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const root = resolve(import.meta.dirname, "../../..");

function Run(program: string, options: string[], input: Buffer): Buffer {
  return execFileSync(program, options, { input, maxBuffer: Infinity });
}

/**
 * Importing FILE?packed gives the address of a copy that is packed with xz. Static hosts offer only
 * gzip, which leaves these files a third larger. A `.po` file is compiled first.
 */
const packing: Plugin = {
  name: "packing",
  enforce: "pre",
  load(id) {
    const [file = "", query] = id.split("?");
    if (query !== "packed") return null;
    let bytes: Buffer = readFileSync(file);
    if (file.endsWith(".po")) bytes = Run("msgfmt", ["--no-hash", "-o-", "-"], bytes);
    const source = Run("xz", ["--check=crc32", "--lzma2=preset=6e,dict=4MiB,pb=0"], bytes);
    const reference = this.emitFile({ type: "asset", name: `${basename(file)}.xz`, source });
    return `export default import.meta.ROLLUP_FILE_URL_${reference};`;
  },
  // Emscripten's script names the plain module, but never fetches it.
  generateBundle: {
    order: "post",
    handler(_options, bundle) {
      for (const file of Object.keys(bundle)) {
        if (/application-[^.]*\.wasm$/.test(file)) Reflect.deleteProperty(bundle, file);
      }
    },
  },
};

export default defineConfig({
  base: "./",
  resolve: { alias: { "@modules": `${root}/build/wasm/bin`, "@project": root } },
  worker: { format: "es" },
  build: {
    outDir: `${root}/build/web`,
    emptyOutDir: true,
    rolldownOptions: { checks: { bundlerTimings: false } },
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    // The first with WebAssembly's vectors, and with :has() and color-mix() in style sheets.
    target: ["chrome111", "firefox121", "safari16.4"],
  },
  plugins: [
    packing,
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
        globPatterns: ["**/*.{html,js,css,wasm,xz,bin,svg}"],
        maximumFileSizeToCacheInBytes: 8 << 20,
        clientsClaim: true,
        // There is one page. Other addresses below it belong to the host.
        navigateFallback: null,
        ignoreURLParametersMatching: [/.*/],
      },
    }),
  ],
});
