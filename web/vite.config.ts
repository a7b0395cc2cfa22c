import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { inEnglish } from "./tools/catalogue";

const title = inEnglish("page-title");
const description = inEnglish("page-tagline");

/** The browser itself refuses any request to another site. */
const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'";

const words: Plugin = {
  name: "words",
  transformIndexHtml: () => [
    { tag: "title", children: title },
    { tag: "meta", attrs: { name: "description", content: description } },
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: policy } },
    { tag: "noscript", children: inEnglish("page-cannot-start"), injectTo: "body" },
  ],
};

/** The font may be passed on only with its licence. */
const fontLicence: Plugin = {
  name: "font-licence",
  generateBundle() {
    const source = readFileSync("node_modules/@fontsource/patrick-hand/LICENSE");
    this.emitFile({ type: "asset", fileName: "font-licence.txt", source });
  },
};

export default defineConfig({
  base: "./",
  build: { assetsInlineLimit: 0, modulePreload: false },
  worker: { format: "es" },
  plugins: [
    words,
    fontLicence,
    VitePWA({
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        name: title,
        short_name: "Yatzy",
        description,
        theme_color: "#17493b",
        background_color: "#17493b",
        icons: [
          { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "any maskable" },
        ],
      },
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,woff2,svg,png}"],
        // Room for the engine of a quick build.
        maximumFileSizeToCacheInBytes: 20_000_000,
        inlineWorkboxRuntime: true,
        clientsClaim: true,
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
        // It would delete the caches of any copy in a folder under this one. Old files leave our own cache without it.
        cleanupOutdatedCaches: false,
      },
    }),
  ],
});
