// The mask that the user paints. The command reads it as a PNG, as it would any other.

export class Mask {
  #pen = document.createElement('canvas').getContext('2d', {willReadFrequently: true});

  // brush gives {ink, width}, and changed is called with each new PNG.
  constructor(brush, changed) {
    Object.assign(this, {brush, changed});
  }

  size() { return [this.#pen.canvas.width, this.#pen.canvas.height]; }
  brushWidth() { return this.brush().width; }
  keyStep() { return 6; }

  // begin starts a mask with a winding path on it, since the command refuses an empty one.
  begin(width, height) {
    Object.assign(this.#pen.canvas, {width, height});
    this.#fill();
    Object.assign(this.#pen, {strokeStyle: 'white', lineWidth: Math.min(width, height) / 4});
    this.#pen.stroke(new Path2D(`M ${-0.1 * width} ${0.6 * height} C ${0.4 * width} ${-0.3 * height} ${0.6 * width} ${1.3 * height} ${1.1 * width} ${0.4 * height}`));
    this.#publish();
  }

  // resume goes on from a picture.
  async resume(bytes) {
    const picture = await createImageBitmap(new Blob([bytes]));
    Object.assign(this.#pen.canvas, {width: picture.width, height: picture.height});
    this.#pen.drawImage(picture, 0, 0);
    this.#publish();
  }

  clear() {
    this.#fill();
    this.#publish();
  }

  stroke(from, to, erases) {
    const {ink, width} = this.brush();
    Object.assign(this.#pen, {strokeStyle: erases ? 'black' : ink, lineWidth: width, lineCap: 'round'});
    this.#pen.stroke(new Path2D(`M ${from} L ${to} l 0.01 0`)); // a line of no length has no ends to round
    this.#publish();
  }

  #fill() {
    this.#pen.fillStyle = 'black';
    this.#pen.fillRect(0, 0, ...this.size());
  }

  #publish() {
    this.changed(Uint8Array.from(atob(this.#pen.canvas.toDataURL().split(',')[1]), letter => letter.charCodeAt(0)));
  }
}
