// A component imports its style sheet for esbuild to bundle.
declare module "*.css";
