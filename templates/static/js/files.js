// The files that the owner has chosen or dropped, and sending many of them to the queue.
import { request } from "./dom.js";

const FILES_AT_ONCE = 100;
const BYTES_AT_ONCE = 200e6;

const settled = (call) => new Promise(call);

async function filesIn(entry) {
  if (entry.isFile) return [{ path: entry.fullPath.slice(1), file: await settled(entry.file.bind(entry)) }];
  const reader = entry.createReader();
  const found = [];
  for (let entries; (entries = await settled(reader.readEntries.bind(reader))).length; ) {
    for (const each of entries) if (!each.name.startsWith(".")) found.push(...(await filesIn(each)));
  }
  return found;
}

/** One folder stands for what is in it. */
function unwrapped(chosen) {
  const folder = chosen[0]?.path.match(/^[^/]*\//)?.[0];
  if (!folder || !chosen.every(({ path }) => path.startsWith(folder))) return chosen;
  return chosen.map(({ path, file }) => ({ path: path.slice(folder.length), file }));
}

export const picked = (files) => unwrapped([...files].map((file) => ({ path: file.webkitRelativePath || file.name, file })));

export async function dropped({ items, files }) {
  const entries = [...items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
  if (!entries.some((entry) => entry.isDirectory)) return picked(files);
  return unwrapped((await Promise.all(entries.map(filesIn))).flat());
}

/** As few requests as the server's limits allow. A folder's files stay together, since they are one game. */
function loads(chosen) {
  const games = new Map();
  for (const each of chosen) {
    const name = each.path.split("/")[0];
    games.set(name, [...(games.get(name) ?? []), each]);
  }
  const all = [];
  for (const [name, game] of games) {
    if (game.length > FILES_AT_ONCE) throw new Error(`The folder ${name} has over ${FILES_AT_ONCE} files, so nothing was sent. Leave only its rules in it.`);
    const more = [...(all.at(-1) ?? []), ...game];
    const fits = more.length <= FILES_AT_ONCE && more.reduce((sum, { file }) => sum + file.size, 0) <= BYTES_AT_ONCE;
    if (fits && all.length) all[all.length - 1] = more;
    else all.push(game);
  }
  return all;
}

export async function enqueue(chosen, onSent) {
  const stay = (event) => event.preventDefault();
  addEventListener("beforeunload", stay);
  try {
    let sent = 0;
    for (const load of loads(chosen)) {
      const body = new FormData();
      if (sent) body.set("continues", "yes");
      for (const { path, file } of load) body.append("files", file, path);
      onSent(sent);
      await request("/library/queue", { method: "POST", body });
      sent += load.length;
    }
  } finally {
    removeEventListener("beforeunload", stay);
  }
}
