// How every script is bundled, for the binary (build.js) and for the static site (site/build.js).
export const bundling = {
  absWorkingDir: import.meta.dirname,
  bundle: true,
  minify: true,
  charset: "utf8",
  format: "esm",
  target: ["es2022", "chrome123", "firefox125", "safari17.5"],
  preserveSymlinks: true, // or a part's name would depend on where node_modules really is
  logLevel: "warning",
};

/** For the files that go with the page as they are. */
export const pageLoaders = { ".html": "copy", ".svg": "copy", ".json": "copy", ".en.json": "json" };
