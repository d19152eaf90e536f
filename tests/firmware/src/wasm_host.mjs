// node wasm_host.mjs PROGRAM: runs the `report` program for WebAssembly, and prints its output.
// @ts-check
import { readFileSync } from "node:fs";

/** @type {Buffer[]} */
const printed = [];
const stopped = Symbol();

const host = {
  /** @type {(address: number, length: number) => void} */
  write(address, length) {
    printed.push(Buffer.from(new Uint8Array(memory.buffer, address, length)));
  },
  /** @type {(status: number) => never} */
  stop(status) {
    process.exitCode = status;
    throw stopped;
  },
};

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), { host });
const { memory, start } = /** @type {{memory: WebAssembly.Memory, start: Function}} */ (instance.exports);
try {
  start();
} catch (error) {
  if (error !== stopped) throw error;
} finally {
  process.stdout.write(Buffer.concat(printed));
}
