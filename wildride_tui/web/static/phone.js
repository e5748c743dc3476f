// The server sends the whole page at each change, and is sent each press. No rule lives here.

const DOUBLE_TAP_MS = 350;
const REPLY_MS = 4000;
const SILENCE_MS = 25000; // The server pings every ten seconds.
const RETRY_MS = 1000;
const REPLACED = 4000;

const page = document.getElementById("page");
const connection = document.getElementById("connection");

let socket = null;
let timer = 0;
let awaitingReply = true;
let heldUntil = 0;
let touchedAt = null; // The question that was showing when the finger came down.

const question = () => page.firstElementChild?.dataset.question;

function reconnectIn(ms) {
  clearTimeout(timer);
  timer = setTimeout(connect, ms);
}

function hangUp(why) {
  if (socket) {
    socket.onmessage = socket.onclose = null;
    socket.close();
  }
  socket = null;
  awaitingReply = true;
  connection.textContent = why;
  holdButtons();
}

function connect() {
  hangUp(connection.textContent);
  socket = new WebSocket(new URL("socket", location).href.replace(/^http/, "ws"));
  reconnectIn(REPLY_MS * 2);
  socket.onmessage = ({ data }) => {
    if (data) show(data);
    if (!awaitingReply) reconnectIn(SILENCE_MS);
  };
  socket.onclose = async ({ code }) => {
    if (code === REPLACED) {
      clearTimeout(timer);
      hangUp("The game is open in other tabs. Tap to play here.");
      return;
    }
    hangUp("Reconnecting… If the host has stopped, the game is saved, and returns here.");
    reconnectIn(RETRY_MS);
    // A socket is never told why it was refused.
    const reply = await fetch("socket").catch(() => null);
    if (reply?.status === 403) location.reload();
  };
}

function show(html) {
  const before = question();
  const fresh = document.createElement("template");
  fresh.innerHTML = html.trim();
  patchChildren(page, fresh.content);
  document.title = page.firstElementChild.dataset.title;
  connection.textContent = "";
  awaitingReply = false;
  holdButtons();
  if (question() !== before) {
    page.querySelector(".scroll").scrollTop = 0;
    page.querySelector(".hand, .options")?.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  }
  markScroll();
}

function markScroll() {
  const { scrollTop, scrollHeight, clientHeight } = page.querySelector(".scroll");
  page.classList.toggle("above", scrollTop > 16);
  page.classList.toggle("below", scrollHeight - clientHeight - scrollTop > 16);
}

// Only what differs is changed, so that focus, scrolling and half-typed text are kept.
function patchChildren(old, fresh) {
  [...fresh.childNodes].forEach((node, n) => {
    const kept = node.id && [...old.children].find((child) => child.id === node.id);
    while (kept && old.childNodes[n] !== kept && [...old.childNodes].indexOf(kept) > n) {
      old.childNodes[n].remove();
    }
    const there = old.childNodes[n];
    if (there?.nodeName === node.nodeName && there.id === node.id) patch(there, node);
    else old.insertBefore(node.cloneNode(true), there ?? null);
  });
  while (old.childNodes.length > fresh.childNodes.length) old.lastChild.remove();
}

function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (!fresh.attributes) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patchChildren(old, fresh);
}

// The second tap of a double tap must not answer the next question.
function holdButtons() {
  const wait = heldUntil - performance.now();
  for (const button of page.querySelectorAll("[data-once]")) {
    button.disabled = awaitingReply || wait > 0;
  }
  if (wait > 0) setTimeout(holdButtons, wait);
}

function press(element, text = "") {
  if (socket?.readyState !== WebSocket.OPEN) return;
  socket.send(JSON.stringify({ question: touchedAt ?? question(), button: element.dataset.button, text }));
  if ("once" in element.dataset) heldUntil = performance.now() + DOUBLE_TAP_MS;
  awaitingReply = true;
  holdButtons();
  reconnectIn(REPLY_MS);
}

function submit(form) {
  touchedAt = null;
  press(form, form.elements.text.value);
  form.reset();
}

page.addEventListener("scroll", markScroll, true);
page.addEventListener("pointerdown", () => (touchedAt = question()));
page.addEventListener("pointercancel", () => (touchedAt = null));
page.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-button]:not(form, :disabled)");
  if (button) press(button);
  touchedAt = null;
});
page.addEventListener("submit", (event) => {
  event.preventDefault();
  submit(event.target);
});
page.addEventListener("change", ({ target }) => target.matches("select") && submit(target.form));

// A locked phone's socket often dies without closing.
document.addEventListener("visibilitychange", () => document.hidden || connect());
document.addEventListener("click", () => socket || connect());
window.addEventListener("online", connect);
connect();
