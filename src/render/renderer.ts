import { Color, LinearSRGBColorSpace, Renderer, WebGLBackend, WebGPUBackend } from 'three/webgpu';
import { NIGHT_COLOUR } from './palette.ts';

export type Backend = 'webgpu' | 'webgl';

/** What three.js keeps on its back ends and leaves out of its types. */
interface Internals {
  gl?: WebGL2RenderingContext;
  device?: { lost: Promise<unknown>; adapterInfo?: { architecture: string; description: string } };
}

export interface Gpu {
  renderer: Renderer;
  backend: Backend;
  isSoftware: boolean;
  /** Settles when the device or the context is lost. */
  lost: Promise<unknown>;
}

const REFUSALS = {
  auto: 'This browser offers neither WebGPU nor WebGL 2, and the game needs one of them. Turn on hardware acceleration, or try a newer browser.',
  webgpu: 'This browser does not offer WebGPU. Take “renderer=webgpu” out of the address to use WebGL 2.',
  webgl: 'This browser does not offer WebGL 2. Take “renderer=webgl” out of the address to try WebGPU.',
};

function chipName({ gl, device }: Internals): string {
  if (!gl) return `${device?.adapterInfo?.architecture} ${device?.adapterInfo?.description}`;
  return gl.getParameter(
    gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER,
  );
}

/** This is `WebGPURenderer` without its library of lights and stock materials, which the game would download and never use. */
export async function openGpu(wanted: Backend | 'auto'): Promise<Gpu> {
  const options = { canvas: document.createElement('canvas'), alpha: false };
  // Left to itself, three.js asks for a see-through canvas, which the browser then has to blend with the page.
  const webgl = (): WebGLBackend => {
    const context = options.canvas.getContext('webgl2', { alpha: false, antialias: false });
    return new WebGLBackend({ ...options, context: context ?? undefined });
  };
  const first = wanted === 'webgl' ? webgl() : new WebGPUBackend(options);
  const renderer = new Renderer(first, { ...options, getFallback: wanted === 'auto' ? webgl : null });
  await renderer.init().catch((cause) => {
    throw new Error(REFUSALS[wanted], { cause });
  });
  // With no conversion to make, three.js draws straight to the canvas.
  renderer.outputColorSpace = LinearSRGBColorSpace;
  renderer.setClearColor(new Color().setStyle(NIGHT_COLOUR, LinearSRGBColorSpace));
  renderer.sortObjects = false;
  renderer.lighting.enabled = false;
  const internals = renderer.backend as Internals;
  const lost = new Promise((resolve) => {
    renderer.onDeviceLost = resolve;
    // three.js stays silent about a device that was destroyed.
    internals.device?.lost.then(resolve);
  });
  const isSoftware = /swiftshader|llvmpipe|software|basic render/i.test(chipName(internals));
  return { renderer, backend: internals.gl ? 'webgl' : 'webgpu', isSoftware, lost };
}
