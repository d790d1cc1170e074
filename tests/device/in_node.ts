/**
 * `node in_node.mjs ROLE FOLDER` starts the build in FOLDER. Each line of its input is a Python
 * program as a JSON string, and it answers with a line that holds the program's value or error.
 */

import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { startPython, type Role } from '../../web/src/device/python';

const [role, folder] = process.argv.slice(2);
const read = async (url: URL) => new Response(readFileSync(url));
const python = await startPython(role as Role, pathToFileURL(`${folder}/`), read);
for await (const line of createInterface({ input: process.stdin })) {
  try {
    console.log(JSON.stringify({ value: python.runPython(JSON.parse(line)) }));
  } catch (error) {
    console.log(JSON.stringify({ error: String(error) }));
  }
}
