interface Size {
  width: number;
  height: number;
}

/** The largest scale, up to `most`, at which `count` items of a size fit in rows inside a box. */
export function scaleToFit(count: number, item: Size, box: Size, most: number): number {
  let best = 0;
  for (let rows = 1; rows <= Math.max(1, count); rows++) {
    best = Math.max(
      best,
      Math.min(box.width / (Math.ceil(count / rows) * item.width), box.height / (rows * item.height)),
    );
  }
  return Math.min(best, most);
}
