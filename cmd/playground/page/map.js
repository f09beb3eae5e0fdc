// Shows a tile set in use. It reads the very files that Tiled would, and can be painted as with Tiled's terrain brush.

export class TileMap {
  #cells;    // each cell's tile, from 1, or 0 for none
  #corners;  // whether each corner is in gravel, once the user has painted
  #cases;    // by Wang id: the tiles that have it

  constructor(canvas, brush) {
    Object.assign(this, {canvas, brush});
  }

  size() { return [this.columns, this.rows]; }
  brushWidth() { return 1; }
  keyStep() { return 1; }

  // load takes the atlas as an image, and the .tsx and .tmx files as bytes. What the user has painted stays.
  load(atlas, tsx, tmx) {
    const [set, map] = [tsx, tmx].map(bytes => new DOMParser().parseFromString(new TextDecoder().decode(bytes), 'text/xml').documentElement);
    const number = (node, name) => Number(node.getAttribute(name));
    Object.assign(this, {
      atlas, atlasColumns: number(set, 'columns'), columns: number(map, 'width'), rows: number(map, 'height'),
      tile: [number(set, 'tilewidth'), number(set, 'tileheight')],
    });
    this.#cases = Map.groupBy(set.querySelectorAll('wangtile'), tile => tile.getAttribute('wangid'));
    this.#cells = map.querySelector('data').textContent.split(',').map(Number);
    if (this.#corners) this.#lay(0, 0, this.columns, this.rows);
    this.#draw();
  }

  forget() { this.#corners = undefined; }

  clear() {
    this.#corners = new Set();
    this.#cells.fill(0);
    this.#draw();
  }

  stroke(from, to, erases) {
    this.#corners ??= this.#findCorners();
    const steps = Math.ceil(2 * Math.hypot(to[0] - from[0], to[1] - from[1])) || 1, adds = !erases && this.brush().ink !== 'black';
    for (let i = 1; i <= steps; i++) {
      const [x, y] = from.map((v, axis) => Math.round(v + (to[axis] - v) * i / steps));
      if (this.#corners.has(`${x},${y}`) === adds) continue;
      this.#corners[adds ? 'add' : 'delete'](`${x},${y}`);
      this.#lay(x - 1, y - 1, x + 1, y + 1);
    }
    this.#draw();
  }

  #findCorners() {
    const corners = new Set();
    for (const [id, tiles] of this.#cases) {
      const bits = id.split(','), numbers = tiles.map(tileNumber);
      this.#cells.forEach((cell, i) => cellCorners(i % this.columns, Math.floor(i / this.columns)).forEach((corner, k) => {
        if (numbers.includes(cell) && bits[2 * k + 1] === '1') corners.add(corner);
      }));
    }
    return corners;
  }

  // lay gives the cells of a box random variants that fit their corners.
  #lay(left, top, right, bottom) {
    for (let y = Math.max(top, 0); y < Math.min(bottom, this.rows); y++) {
      for (let x = Math.max(left, 0); x < Math.min(right, this.columns); x++) {
        const tiles = this.#cases.get(cellCorners(x, y).map(corner => `0,${Number(this.#corners.has(corner))}`).join());
        this.#cells[y * this.columns + x] = tiles ? tileNumber(tiles[Math.floor(Math.random() * tiles.length)]) : 0;
      }
    }
  }

  #draw() {
    const [width, height] = this.tile, place = (i, columns) => [i % columns * width, Math.floor(i / columns) * height, width, height];
    Object.assign(this.canvas, {width: this.columns * width, height: this.rows * height});
    const pen = this.canvas.getContext('2d');
    this.#cells.forEach((cell, i) => cell && pen.drawImage(this.atlas, ...place(cell - 1, this.atlasColumns), ...place(i, this.columns)));
  }
}

const tileNumber = tile => Number(tile.getAttribute('tileid')) + 1;

// cellCorners are in the order of a Wang id: clockwise from the top right.
const cellCorners = (x, y) => [`${x + 1},${y}`, `${x + 1},${y + 1}`, `${x},${y + 1}`, `${x},${y}`];
