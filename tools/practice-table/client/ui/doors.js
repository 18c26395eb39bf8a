// A door's control on the map. Here only a GM has one, although Foundry lets a player open what is not locked.

const [CLOSED, OPEN, LOCKED] = [0, 1, 2];
const LOOKS = {
  [CLOSED]: { icon: "fa-door-closed", label: "Closed door" },
  [OPEN]: { icon: "fa-door-open", label: "Open door" },
  [LOCKED]: { icon: "fa-lock", label: "Locked door" },
};

/** The state that each of the two clicks leads to. */
const AFTER = {
  click: { [CLOSED]: OPEN, [OPEN]: CLOSED },
  contextmenu: { [CLOSED]: LOCKED, [LOCKED]: CLOSED },
};

export function doorsOf({ walls, dimensions: { sceneX, sceneY, sceneWidth, sceneHeight } }) {
  const doors = walls.filter(({ door }) => door > 0 && game.user.isGM);
  return doors.map(({ id, ds, c: [x, y, toX, toY] }) => ({
    id,
    ...LOOKS[ds],
    left: (100 * ((x + toX) / 2 - sceneX)) / sceneWidth,
    top: (100 * ((y + toY) / 2 - sceneY)) / sceneHeight,
  }));
}

export function listenToDoors(board) {
  for (const [type, states] of Object.entries(AFTER))
    board.addEventListener(type, ({ target }) => {
      const wall = canvas.scene?.walls.get(target.closest(".door")?.dataset.wallId);
      if (wall && wall.ds in states) void wall.update({ ds: states[wall.ds] });
    });
}
