size: tarot
elements:
  # A JPEG stored on its side, as a camera does. Its EXIF tag turns it; fill crops it to the box.
  - {image: art/night.jpg, box: [3, 3, 64, 22], fit: fill}
  - {shape: rect, box: [3, 25, 64, 8], fill: "#27375E"}
  - {text: "{game.title}", box: [5, 25, 60, 8], style: title, color: white}
  - {text: "{text}", box: [4.5, 35, 61, 79], style: body, size: 9, align: left, valign: top}
