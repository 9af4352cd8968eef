// Compiles C and C++ to WebAssembly, for wasi.js to run.

const STACK_BYTES = 8 << 20;
const MOST_MEGABYTES = 4096;

/**
 * Safari does not end a worker that stays inside WebAssembly. So the compiler has every block of the
 * program call this, which now and then calls out.
 */
const CALL_OUT = `
#ifdef __cplusplus
extern "C" {
#endif
__attribute__((import_module("wasi_snapshot_preview1"), import_name("sched_yield"))) int __call_out(void);
__attribute__((no_sanitize("coverage"), used)) void __sanitizer_cov_trace_pc(void) {
  static unsigned blocks;
  if (++blocks % (1u << 16) == 0) __call_out();
}
#ifdef __cplusplus
}
#endif
`;

/** @type {typeof import("@yowasp/clang")} */
let clang;
let everyHeader = "";

/**
 * @param {import("./main.js").Tools} tools
 * @returns {Promise<void>}
 */
export async function start({ load, texts }) {
  everyHeader = texts["all-headers.h"];
  clang = await load("bundle.js");
  // With no arguments it only reads its files.
  await clang.runLLVM(undefined, {}, { fetchProgress() {} });
}

/**
 * @param {string} source
 * @param {string} name
 * @param {number} megabytes
 * @param {number} standard
 * @returns {Promise<import("./main.js").Compiled>}
 */
export async function compile(source, name, megabytes, standard) {
  const isC = name.endsWith(".c");
  // GCC, which judges use, lets these pass.
  const leniency = isC
    ? ["implicit-function-declaration", "implicit-int", "int-conversion", "incompatible-pointer-types", "return-mismatch"]
    : ["c++11-narrowing", "register", "reserved-user-defined-literal"];
  const args = [
    // This build of the C++ library has no exceptions.
    ...(isC ? ["-std=gnu17"] : [`-std=gnu++${standard}`, "-fno-exceptions"]),
    ...leniency.map((warning) => `-Wno-${warning}`),
    ...["-O1", "-DONLINE_JUDGE", "-DBOJ", "-isystem", "include", "-fno-color-diagnostics", "-ferror-limit=0"],
    ...["-include", "include/call-out.h", ...["type=3", "trace-pc", "no-prune"].flatMap((flag) => ["-Xclang", `-fsanitize-coverage-${flag}`])],
    ...["-D_WASI_EMULATED_PROCESS_CLOCKS", "-lwasi-emulated-process-clocks"],
    // With the stack first, running off its end is a trap and spoils no data.
    `-Wl,--stack-first,-z,stack-size=${STACK_BYTES},--strip-debug`,
    `-Wl,--max-memory=${Math.min(megabytes, MOST_MEGABYTES) * 2 ** 20}`,
    ...[name, "-o", "solution.wasm"],
  ];
  const files = {
    [name]: source,
    include: { bits: { "stdc++.h": everyHeader }, "memory.h": "#include <string.h>\n", "call-out.h": CALL_OUT },
  };
  let errors = "";
  const decoder = new TextDecoder();
  const collect = (/** @type {Uint8Array | null} */ bytes) => {
    errors += bytes ? decoder.decode(bytes, { stream: true }) : "";
  };
  try {
    const options = { stdout: collect, stderr: collect, decodeASCII: false };
    const made = await clang.commands[isC ? "clang" : "clang++"](args, files, options);
    return { code: made?.["solution.wasm"], warnings: errors };
  } catch (error) {
    if (error instanceof clang.Exit) {
      return { errors: errors.trim() };
    }
    throw error;
  }
}
