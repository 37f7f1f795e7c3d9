// The lobby, and the host's controls.
import { format, html } from "./dom.js";
import { pawn, table } from "./pieces.js";

function invitation(view) {
  return html("div", { class: "invitation" },
    table.joinAddress && view.is_host && html("img", { src: "qr.svg", alt: gettext("QR code for joining") }),
    html("div", {},
      html("p", {}, table.joinAddress
        ? format(gettext("Scan this, or open %(address)s and type the code:"), { address: table.joinAddress })
        : gettext("Only this computer can reach the site. To let phones in, start it with “quizshelf serve --lan” and resume the game. The code is:")),
      html("p", { class: "code" }, view.code)));
}

function hostButton(view, act, type, text, seat, className) {
  const action = view.host_actions.find((offered) => offered.type === type && offered.seat === seat);
  const isSure = () => type !== "drop" || view.phase === "lobby" || confirm(format(gettext("Drop %(name)s from the game for good?"), view.players[seat]));
  return action && html("button", { class: className, "data-action": type, onclick: () => isSure() && act(action) }, text);
}

function seatRows(view, act, deviceChoice = () => null) {
  return html("ul", { class: "seating" }, view.players.map((player, seat) => !player.dropped && html("li", {},
    pawn(view, seat), html("b", {}, player.name), !player.bot && deviceChoice(seat),
    view.phase !== "lobby" && hostButton(view, act, "to_bot", gettext("Hand to a bot"), seat),
    view.phase !== "lobby" && hostButton(view, act, "to_person", gettext("Take back from the bot"), seat),
    hostButton(view, act, "drop", gettext("Drop"), seat, "minor"))));
}

export function lobby(view, act) {
  return [
    html("h2", {}, gettext("Who is playing?")),
    view.is_host && invitation(view),
    seatRows(view, act),
    hostButton(view, act, "start", gettext("Start the game"), undefined, "primary")
      ?? html("p", {}, view.is_host ? gettext("Waiting for someone to join.") : gettext("You are in. The host starts the game.")),
    !view.is_host && html("p", {}, html("a", { href: `/join/${view.code}/` }, gettext("Add another player on this device"))),
  ];
}

export function pausedPanel(view, act) {
  const hint = view.is_host ? gettext("Give a seat back to a person to go on.") : gettext("The host can resume it.");
  return [html("h2", {}, gettext("The game is paused")), hostButton(view, act, "resume", gettext("Resume"), undefined, "primary") ?? html("p", {}, hint)];
}

export function hostControls(view, devices, act, moveSeat) {
  const deviceChoice = (seat) => devices.length > 1 && html("select", {
    "aria-label": format(gettext("The device that holds %(name)s"), view.players[seat]),
    onchange: (event) => moveSeat(seat, Number(event.target.value)),
  }, devices.map(({ number, name }) => html("option", { value: number, selected: number === view.holders[seat] },
    number ? format(gettext("Device: %(name)s"), { name }) : gettext("This screen"))));
  return [
    html("h2", {}, gettext("Host")),
    hostButton(view, act, "pause", gettext("Pause")), hostButton(view, act, "resume", gettext("Resume"), undefined, "primary"),
    seatRows(view, act, deviceChoice),
    html("p", {}, gettext("To move a seat, let the new device join with the code, then choose it above.")),
    invitation(view),
  ];
}
