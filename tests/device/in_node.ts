/** `node in_node.js ROLE FOLDER` runs the Python on its input, in the build that FOLDER holds. */

import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { startPython, type Role } from '../../web/src/device/python';

const [role, folder] = process.argv.slice(2);
const read = async (url: URL) => new Response(readFileSync(url));
const python = await startPython(role as Role, pathToFileURL(`${folder}/`), read);
try {
  python.runPython(readFileSync(0, 'utf8'));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
