/** node run_in_pyodide.js SETTINGS: runs Python code in Pyodide, for python_files.py. */

const { process } = /** @type {any} */ (globalThis);
const { module, options, mounts, code } = JSON.parse(process.argv[2]);

async function run() {
  const { loadPyodide } = await import(module);
  const pyodide = await loadPyodide(options);
  for (const [inside, outside] of Object.entries(mounts)) pyodide.mountNodeFS(inside, outside);
  await pyodide.runPythonAsync(code);
}

// The host's timers would keep Node running.
run().then(
  () => process.exit(0),
  (error) => {
    console.error(String(error));
    process.exit(1);
  },
);

export {};
