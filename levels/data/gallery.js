// Each level is a JSON element of the page (see levels/pictures/gallery.c). Only one page of them
// is drawn at a time, which keeps a gallery of thousands quick.
"use strict";

const PAGE_SIZE = 48;
// A board wider than this many pixels gets a whole row, unless such boards are usual on its page.
const WIDE_BOARD = 700;
const MOST_JOURNEYS = 1000;

// Keys of `jewels analyze --json`. One that holds a list of squares counts as its length.
const FIGURES = new Map([
  ["difficulty", "Difficulty"],
  ["least_energy", "Least energy"],
  ["journeys", "Journeys"],
  ["steps", "Moves"],
  ["turns", "Turns"],
  ["close_calls", "Close calls"],
  ["decoys", "Decoys"],
  ["detour", "Detour"],
]);

const byId = (id) => document.getElementById(id);
const controls = byId("controls");
const cards = byId("cards");
const about = JSON.parse(byId("about").textContent);

const levels = Array.from(document.querySelectorAll("script.level"), (data, index) => ({
  ...JSON.parse(data.textContent),
  number: index + 1,
  revealed: false,
}));

// The levels that are ticked.
let keepers = new Set();
// The levels that pass the filters, in order, and the page of them that is drawn.
let listed = [];
let page = 0;

function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

// NaN where the level has no such figure.
function figure(level, key) {
  const value = key === "number" ? level.number : level.figures[key];
  if (Array.isArray(value)) return value.length;
  return typeof value === "number" ? value : NaN;
}

// Levels without the figure come last in either direction.
function sorted(some) {
  const key = controls.sort.value;
  const sign = controls.descending.checked ? -1 : 1;
  const lacks = (level) => Number.isNaN(figure(level, key));
  const byFigure = (a, b) => lacks(a) - lacks(b) || sign * (figure(a, key) - figure(b, key));
  return some.sort((a, b) => byFigure(a, b) || a.number - b.number);
}

function defeatsNearestFirst(level) {
  return level.figures.journeys > 0 && !level.figures.nearest_first_wins;
}

function currentFilter() {
  const words = controls.words.value.toLowerCase().split(/\s+/).filter(Boolean);
  const [tier, key] = [controls.tier.value, controls.figure.value];
  const [least, most] = [controls.least.valueAsNumber, controls.most.valueAsNumber];
  const text = (level) => `${level.title} ${level.figures.trick || ""}`.toLowerCase();
  const tests = [
    [words.length, (level) => words.every((word) => text(level).includes(word))],
    [tier, (level) => level.figures.tier === tier],
    [controls.unique.checked, (level) => level.figures.journeys === 1],
    [controls.cunning.checked, defeatsNearestFirst],
    [controls.flawed.checked, (level) => level.warning],
    [controls.keepers.checked, (level) => keepers.has(level)],
    [!Number.isNaN(least), (level) => figure(level, key) >= least],
    [!Number.isNaN(most), (level) => figure(level, key) <= most],
  ].filter(([isOn]) => isOn);
  return (level) => tests.every(([, test]) => test(level));
}

// Ticks outlast a reload, and a new gallery under the same name: a level that has changed has lost
// its tick. A browser may refuse to store them.
const storageKey = `killer-jewels-keepers:${location.pathname}`;

function loadKeepers() {
  try {
    const stored = new Set(JSON.parse(localStorage.getItem(storageKey)));
    // Of equal levels, each tick goes to the first.
    keepers = new Set(levels.filter((level) => stored.delete(level.checksum)));
  } catch (error) {
    console.warn("Ticks cannot be restored:", error);
  }
}

function keep(some, isKept) {
  some.forEach((level) => (isKept ? keepers.add(level) : keepers.delete(level)));
  try {
    localStorage.setItem(storageKey, JSON.stringify([...keepers].map((level) => level.checksum)));
  } catch (error) {
    console.warn("Ticks cannot be saved:", error);
  }
  showState();
}

function reveal(some, isRevealed) {
  some.forEach((level) => (level.revealed = isRevealed && level.legs.length > 0));
  showState();
}

// A level's JSON stays the text that it came as: parsing would round its large integers and move
// keys that look like numbers.
function download() {
  const kept = sorted([...keepers]);
  const title = JSON.stringify(about.title ? `Keepers from ${about.title}` : "Keepers");
  const lines = kept.map((level) => `    ${level.json}`).join(",\n");
  const head = `{\n  "format": ${about.format},\n  "title": ${title},\n  "levels": [\n`;
  const pack = new Blob([head, lines, "\n  ]\n}\n"], { type: "application/json" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(pack);
  link.download = "keepers.json";
  link.click();
  URL.revokeObjectURL(link.href);
}

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function figureTerms(level) {
  return [...FIGURES]
    .filter(([key]) => !Number.isNaN(figure(level, key)))
    .map(([key, name]) => {
      const value = figure(level, key);
      const text = key === "journeys" && value === MOST_JOURNEYS ? `${value}+` : value;
      const term = element("div", element("dt", name), element("dd", text));
      term.classList.toggle("sorted", key === controls.sort.value);
      return term;
    });
}

function makeCard(level) {
  const card = byId("card").content.firstElementChild.cloneNode(true);
  const part = (selector) => card.querySelector(selector);
  card.level = level;
  card.setAttribute("aria-label", level.title);
  part("h2").textContent = level.title;
  part(".caption").textContent = level.caption;
  part(".warning").textContent = level.warning;
  part(".trick").textContent = (level.figures.trick || "").replace(/, (\d+\])/g, ",\u00a0$1");
  if (level.figures.tier) {
    part(".tier").textContent = level.figures.tier;
    part(".tier").classList.add(level.figures.tier);
  }
  part("dl").append(...figureTerms(level));
  part(".legs").append(...level.legs.map((leg) => element("li", leg)));

  // The only markup that is not the page's own, and it holds no text of the user's.
  part(".picture").innerHTML = level.board;
  const board = part(".board");
  card.boardWidth = Number(board.getAttribute("width"));
  board.style.setProperty("--width", card.boardWidth);
  board.style.setProperty("--height", board.getAttribute("height"));
  board.setAttribute("role", "img");
  board.setAttribute("aria-label", level.caption);
  card.classList.toggle("revealable", level.legs.length > 0);

  board.onclick = () => part(".reveal").click();
  part(".reveal").disabled = level.legs.length === 0;
  part(".reveal").onchange = (event) => reveal([level], event.target.checked);
  part(".keep").onchange = (event) => keep([level], event.target.checked);
  return card;
}

// Brings the cards and buttons in line with what is ticked and revealed.
function showState() {
  for (const card of cards.children) {
    const isKept = keepers.has(card.level);
    card.classList.toggle("kept", isKept);
    card.classList.toggle("revealed", card.level.revealed);
    card.querySelector(".keep").checked = isKept;
    card.querySelector(".reveal").checked = card.level.revealed;
  }
  byId("download").textContent = `Download ${keepers.size.toLocaleString("en")}`;
  byId("download").disabled = byId("keep-none").disabled = keepers.size === 0;
}

function layOut(made) {
  const widths = made.map((card) => card.boardWidth).sort((a, b) => a - b);
  const usual = widths[Math.floor(widths.length / 2)] || 0;
  for (const card of made)
    card.classList.toggle("wide", card.boardWidth > Math.max(WIDE_BOARD, 1.5 * usual));
  cards.style.setProperty("--usual-board", usual);
  cards.replaceChildren(...made);
}

// False if there is no such page.
function showPage(wanted) {
  const pages = Math.max(1, Math.ceil(listed.length / PAGE_SIZE));
  if (wanted < 0 || wanted >= pages) return false;
  page = wanted;
  layOut(listed.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map(makeCard));
  byId("page").textContent = `Page ${page + 1} of ${pages}`;
  byId("previous").disabled = page === 0;
  byId("next").disabled = page === pages - 1;
  byId("page").parentNode.style.display = pages > 1 ? "" : "none";
  showState();
  return true;
}

function showList() {
  listed = sorted(levels.filter(currentFilter()));
  const share = listed.length < levels.length ? `${listed.length.toLocaleString("en")} of ` : "";
  byId("count").textContent = share + counted(levels.length, "level");
  byId("nothing").hidden = listed.length > 0;
  byId("keep-all").textContent = `Keep all ${listed.length.toLocaleString("en")}`;
  byId("keep-all").disabled = listed.length === 0;
  showPage(0);
}

function turnPage(by) {
  if (showPage(page + by)) (by > 0 ? cards.firstElementChild : cards.lastElementChild).focus();
}

function focusBeside(card, by) {
  const beside = by > 0 ? card.nextElementSibling : card.previousElementSibling;
  if (beside) beside.focus();
  else turnPage(by);
}

// The nearest card of the next row in that direction.
function focusInRow(card, by) {
  const down = (other) => by * (other.offsetTop - card.offsetTop);
  const across = (other) => Math.abs(other.offsetLeft - card.offsetLeft);
  const [nearest] = [...cards.children]
    .filter((other) => down(other) > 0)
    .sort((a, b) => down(a) - down(b) || across(a) - across(b));
  if (nearest) nearest.focus();
  else turnPage(by);
}

const CARD_KEYS = new Map([
  ["arrowleft", (card) => focusBeside(card, -1)],
  ["arrowright", (card) => focusBeside(card, 1)],
  ["arrowup", (card) => focusInRow(card, -1)],
  ["arrowdown", (card) => focusInRow(card, 1)],
  ["k", (card) => card.querySelector(".keep").click()],
  ["r", (card) => card.querySelector(".reveal").click()],
]);

cards.onkeydown = (event) => {
  const action = CARD_KEYS.get(event.key.toLowerCase());
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  // A picture that scrolls has its own use for the arrows.
  if (event.target.matches(".picture") && event.key.startsWith("Arrow")) return;
  event.preventDefault();
  action(event.target.closest("article"));
};

controls.oninput = (event) =>
  event.target === controls.routes ? reveal(levels, controls.routes.checked) : showList();
controls.onsubmit = (event) => event.preventDefault();
// The event comes before the fields are cleared.
controls.onreset = () =>
  setTimeout(() => {
    reveal(levels, false);
    showList();
  });
byId("previous").onclick = () => showPage(page - 1) && cards.firstElementChild.focus();
byId("next").onclick = () => turnPage(1);
byId("keep-all").onclick = () => keep(listed, true);
byId("keep-none").onclick = () =>
  confirm(`Untick ${counted(keepers.size, "keeper")}?`) && keep(levels, false);
byId("download").onclick = download;
// Another tab has ticked something.
window.onstorage = () => {
  loadKeepers();
  showState();
};

for (const [key, name] of FIGURES) {
  controls.sort.add(new Option(name, key));
  controls.figure.add(new Option(name, key));
}
if (about.title) document.title = document.querySelector("h1").textContent = about.title;
loadKeepers();
showList();
