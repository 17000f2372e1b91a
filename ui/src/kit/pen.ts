/** The pen for a picture to export. It keeps off OpenGL, which crashes WebKitGTK under Mesa 22's software driver. */
export const penOf = (canvas: HTMLCanvasElement) => canvas.getContext('2d', { willReadFrequently: true });
