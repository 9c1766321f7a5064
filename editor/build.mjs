// Builds the editor into the Python package. With --check, fails if that copy is out of date.
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";

const root = import.meta.dirname;
const target = join(root, "../src/shohoj/web/static");
const read = (...path) => readFileSync(join(root, ...path));

function notices() {
  const { packages } = JSON.parse(read("package-lock.json"));
  const bundled = Object.entries(packages).filter(([path, about]) => path && !about.dev);
  const sections = bundled.map(
    ([path, { version }]) =>
      `== ${path.replace("node_modules/", "")} ${version} ==\n\n${read(path, "LICENSE")}`,
  );
  return ["The editor bundles the following libraries and font.\n", ...sections].join("\n");
}

const { outputFiles } = await build({
  absWorkingDir: root,
  entryPoints: [
    { in: "src/main.ts", out: "editor" },
    { in: "src/reference.ts", out: "reference" },
    ...["editor", "reference", "report"].map((name) => ({ in: `styles/${name}.css`, out: name })),
  ],
  outdir: target,
  assetNames: "[name]",
  loader: { ".woff2": "file", ".txt": "text" },
  banner: { js: "// Built from editor/. Licences: NOTICES.txt" },
  target: ["chrome105", "firefox121", "safari16"],
  format: "esm",
  charset: "utf8",
  bundle: true,
  minify: true,
  write: false,
});

const files = new Map([
  ...outputFiles.map((file) => [basename(file.path), Buffer.from(file.contents)]),
  ...readdirSync(join(root, "pages")).map((name) => [name, read("pages", name)]),
  ["NOTICES.txt", Buffer.from(notices())],
]);

if (process.argv.includes("--check")) {
  const built = new Map(
    readdirSync(target).map((name) => [name, readFileSync(join(target, name))]),
  );
  const stale = [...new Set([...files.keys(), ...built.keys()])].filter(
    (name) => !(files.has(name) && built.get(name)?.equals(files.get(name))),
  );
  if (stale.length) {
    console.error(`Out of date: ${stale.join(", ")}. In editor/, run: npm run build`);
    process.exit(1);
  }
} else {
  rmSync(target, { recursive: true, force: true });
  mkdirSync(target, { recursive: true });
  for (const [name, contents] of files) writeFileSync(join(target, name), contents);
}
