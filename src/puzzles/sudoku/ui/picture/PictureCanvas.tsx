import { type ReactElement, useEffect, useRef } from "react";
import type { Picture } from "../../picture/image";

export function PictureCanvas({ picture }: { readonly picture: Picture }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const image = new ImageData(picture.width, picture.height);
    image.data.set(picture.data);
    canvas.current?.getContext("2d")?.putImageData(image, 0, 0);
  }, [picture]);
  return <canvas ref={canvas} width={picture.width} height={picture.height} aria-hidden />;
}
