// Turns the pointer and the keyboard into strokes on a surface: the mask, or the map.
// A surface has size(), brushWidth() and keyStep(), in its own pixels, and stroke(from, to, erases).

export function makeEasel(easel, cursor) {
  let surface, at;
  const moveTo = (x, y, paints, erases = false) => {
    const [width, height] = surface.size(), from = at ?? [x, y];
    at = [Math.min(Math.max(x, 0), width), Math.min(Math.max(y, 0), height)];
    Object.assign(cursor.style, {left: `${100 * at[0] / width}%`, top: `${100 * at[1] / height}%`, width: `${100 * surface.brushWidth() / width}%`});
    if (paints) surface.stroke(from, at, erases);
  };
  const keyboardPlace = () => at ?? surface.size().map(side => side / 2);

  easel.onpointerdown = easel.onpointermove = event => {
    if (event.type === 'pointerdown') {
      easel.setPointerCapture(event.pointerId);
      at = undefined;
    }
    const box = easel.getBoundingClientRect(), [width, height] = surface.size();
    moveTo(width * (event.clientX - box.left) / box.width, height * (event.clientY - box.top) / box.height,
      easel.hasPointerCapture(event.pointerId), (event.buttons & 2) !== 0);
  };
  easel.oncontextmenu = event => event.preventDefault();
  easel.onfocus = () => moveTo(...keyboardPlace(), false);
  easel.onkeydown = event => {
    const step = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1], ' ': [0, 0]}[event.key];
    if (!step) return;
    event.preventDefault();
    moveTo(...keyboardPlace().map((v, axis) => v + step[axis] * surface.keyStep()), event.shiftKey || event.key === ' ');
  };

  // The result puts a surface on the easel, or none.
  return next => {
    if (next !== surface) at = undefined;
    surface = next;
    easel.hidden = !next;
  };
}
