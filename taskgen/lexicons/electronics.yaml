# People's words for the goods of electronics. The schema is in ../lexicon.py.
types:
  Action Camera: {train: [helmet cam], test: [rugged little camcorder for extreme sports]}
  Cable: {train: [cord], test: [connecting lead]}
  Camera: {train: [camera for still photography], test: [digital camera for taking photos]}
  Charger: {train: [mains-powered charging unit], test: [gadget for topping up devices from an outlet]}
  Drone: {train: [quadcopter], test: [remote-controlled flyer for aerial shots]}
  Earbuds: {train: [pair of buds], test: [set of earphones]}
  Game Controller: {train: [gamepad], test: [joypad]}
  Headphones: {train: [pair of cans with a headband], test: [headset for listening to music]}
  Keyboard: {train: [set of keys for typing at my computer], test: [QWERTY board]}
  Laptop: {train: [notebook computer], test: [portable PC]}
  Microphone: {train: [mic], test: [mike for recording]}
  Monitor: {train: [computer screen], test: [desktop display]}
  Mouse: {train: [pointing device], test: [point-and-click gadget for my PC]}
  Phone: {train: [mobile, smartphone], test: [handset, cellphone]}
  Phone Case: {train: [cover for my mobile], test: [protective shell for my handset]}
  Power Bank: {train: [portable battery pack], test: [backup battery for charging on the go]}
  Projector: {train: [machine for throwing films onto a wall], test: [big-screen movie beamer]}
  Router: {train: [home internet box], test: [wireless broadband hub]}
  SSD: {train: [solid-state drive], test: [external storage drive]}
  Security Camera: {train: [surveillance cam], test: [CCTV unit]}
  Smart Bulb: {train: [app-controlled light], test: [lightbulb I can dim from my mobile]}
  Smartwatch: {train: [watch that runs apps], test: [wearable for my wrist]}
  Soundbar: {train: [audio bar for the television], test: [long slim sound system for under the telly]}
  Speaker: {train: [loudspeaker], test: [wireless box for playing music out loud], also: [Soundbar]}
  TV: {train: [television], test: [telly]}
  Tablet: {train: [touchscreen slate], test: [slate-style computer]}
  Turntable: {train: [record player], test: [vinyl deck]}
  Webcam: {train: [camera for video calls], test: [clip-on cam for online meetings]}
attributes:
  Color:
    asked_as: [colour, colors, colours, shade, finish, hue, colorway]
    vague: {train: [be in my favourite colour], test: [match the shade of my other gear]}
    values:
      - {value: Black, also: [Graphite], train: {synonyms: [the colour of coal]}, test: {synonyms: [ebony]}}
      - {value: Graphite, also: [Gray], train: {synonyms: [dark grey]}, test: {synonyms: [charcoal, gunmetal]}}
      - {value: Gray, also: [Graphite, Silver], train: {synonyms: [mid grey]}, test: {synonyms: [the colour of concrete]}}
      - {value: Silver, also: [Gray], train: {synonyms: [pale metallic grey]}, test: {synonyms: [a bare aluminium shade]}}
      - {value: White, train: {synonyms: [the colour of snow]}, test: {synonyms: [the shade of milk]}}
      - {value: Sand, also: [Gold], train: {synonyms: [beige]}, test: {synonyms: [light tan]}}
      - {value: Gold, also: [Sand, Yellow], train: {synonyms: [metallic yellow]}, test: {synonyms: [a gilded finish]}}
      - {value: Blush, train: {synonyms: [pale pink]}, test: {synonyms: [soft rose]}}
      - {value: Red, train: {synonyms: [scarlet]}, test: {synonyms: [crimson, cherry]}}
      - {value: Orange, train: {synonyms: [tangerine]}, test: {synonyms: [the colour of a carrot]}}
      - {value: Yellow, also: [Gold], train: {synonyms: [lemon]}, test: {synonyms: [canary]}}
      - {value: Sage, train: {synonyms: [pale greyish green]}, test: {synonyms: [a soft eucalyptus shade]}}
      - {value: Forest, train: {synonyms: [dark green]}, test: {synonyms: [a deep pine shade]}}
      - {value: Teal, train: {synonyms: [blue-green]}, test: {synonyms: [deep turquoise]}}
      - {value: Sky Blue, train: {synonyms: [light blue]}, test: {synonyms: [powder blue, baby blue]}}
      - {value: Cobalt, also: [Navy, Sky Blue], train: {synonyms: [bright blue]}, test: {synonyms: [ultramarine]}}
      - {value: Navy, also: [Cobalt], train: {synonyms: [dark blue]}, test: {synonyms: [midnight blue]}}
      - {value: Lavender, train: {synonyms: [pale purple]}, test: {synonyms: [lilac]}}
  Video Resolution:
    asked_as: [resolution, video quality, picture quality, how sharp, definition, how detailed, pixels]
    vague: {train: [shoot at the resolution I need], test: [give me the picture quality that I am after]}
    values:
      - {value: 1080p, also: [2K], train: {synonyms: [Full HD], purposes: [top out at Full HD]}, test: {purposes: [capture 1920 pixels across and no more]}}
      - {value: 2K, train: {synonyms: [Quad HD], purposes: [top out at Quad HD]}, test: {purposes: [sit between Full HD and Ultra HD for sharpness]}}
      - {value: 4K, train: {synonyms: [Ultra HD], purposes: [top out at Ultra HD]}, test: {synonyms: [2160p], purposes: [capture 2160p at its highest setting]}}
      - {value: 6K, train: {purposes: [shoot sharper than Ultra HD]}, test: {purposes: ["capture footage about 6,000 pixels wide"]}}
  Resolution:
    asked_as: [how sharp, sharpness, pixels, definition, picture quality, how detailed]
    vague: {train: [be as sharp as I need], test: [have the pixel count that I am after]}
    values:
      - {value: 1080p, train: {synonyms: [Full HD], purposes: [be plain Full HD]}, test: {synonyms: [FHD], purposes: [show a native picture 1920 pixels wide]}}
      - {value: 1440p, train: {synonyms: [Quad HD], purposes: [sit between Full HD and Ultra HD]}, test: {synonyms: [QHD], purposes: [show a native picture 2560 pixels wide]}}
      - {value: 4K, train: {synonyms: [Ultra HD], purposes: [display Ultra HD in all its detail]}, test: {synonyms: [2160p], purposes: [show a native picture 3840 pixels wide]}}
  Frame Rate:
    asked_as: [fps, frames, frames per second, how smooth, smoothness, slow motion]
    vague: {train: [film as smoothly as I need], test: [match the frames per second of my other footage]}
    values:
      - {value: 30 fps, train: {purposes: [top out at thirty frames a second]}, test: {purposes: [capture thirty pictures each second and no more]}}
      - {value: 60 fps, train: {purposes: [film sixty frames a second]}, test: {purposes: [give footage that still plays at 30 fps when slowed to half speed]}}
  Water Resistance:
    asked_as: [waterproof, waterproofing, water, wet, rain, splashes, swimming, ip rating, weatherproof]
    vague: {train: [have the right rating against water], test: [come with the level of waterproofing I have in mind]}
    values:
      - value: IP67
        types: [Earbuds, Speaker]
        train: {purposes: [survive being dropped in the pool]}
        test: {purposes: [be sealed against dust and a brief dunking]}
      - {value: IPX5, types: [Earbuds, Speaker], train: {purposes: [be rated for jets of water but not for going under]}, test: {purposes: ["be certified for a hosing down, though not for immersion"]}}
      - {value: IPX4, types: [Earbuds], train: {purposes: [be rated for splashes and nothing more]}, test: {purposes: [have only basic sweat protection]}}
      - {value: IP67, types: [Phone], train: {purposes: [be rated for one metre of water and no deeper]}, test: {purposes: [be certified for a shallow three-foot dunk and nothing beyond]}}
      - {value: IP68, types: [Phone], train: {purposes: [be rated for water deeper than a metre]}, test: {purposes: [be certified to survive a five-foot plunge]}}
      - {value: IP65, types: [SSD], train: {purposes: [shrug off rain and dust]}, test: {purposes: [survive getting splashed on a field trip]}}
      - {value: IP65, types: [Security Camera], train: {purposes: [stay outside in the rain]}, test: {purposes: [cope with all weathers on an exposed garden wall]}}
      - {value: 10 ATM, train: {purposes: [be rated to a hundred metres underwater]}, test: {purposes: [withstand the pressure at a depth of 330 feet]}}
      - {value: 5 ATM, also: [10 ATM], train: {purposes: [be rated to fifty metres underwater]}, test: {purposes: [withstand the pressure at a depth of 165 feet]}}
  Field of View:
    asked_as: [how wide, angle, wide angle, degrees, fov, in the shot, viewing angle]
    vague: {train: [have the lens angle I need], test: [take in the right amount of the scene]}
  Stabilization:
    asked_as: [stabilisation, stabilizer, shake, shaky, steady, steadying, ibis]
    vague: {train: [deal with shake in the way I prefer], test: [steady the picture by the right method]}
    values:
      - {value: Optical, also: [In-body], train: {purposes: [cancel shake by moving glass inside the lens]}, test: {synonyms: [OIS], purposes: [have lens-based OIS]}}
      - {value: Electronic, train: {synonyms: [digital], purposes: [smooth out shake in software]}, test: {synonyms: [EIS], purposes: [steady the picture digitally]}}
      - {value: In-body, train: {synonyms: [sensor-shift], purposes: [cancel shake by shifting its sensor]}, test: {synonyms: [IBIS], purposes: [have IBIS]}}
      - {value: 3-axis gimbal, train: {purposes: [keep the camera level on a motorised mount]}, test: {purposes: ["steady the shot mechanically in pitch, roll and yaw"]}}
  Batteries:
    asked_as: [how many batteries, spare, spares, extra battery, battery, power packs]
    vague: {train: [come with the right number of batteries], test: [include as many power packs as I am planning on]}
    values:
      - {value: 1 Battery, train: {synonyms: [the version with no spare battery], purposes: [come with no spare battery]}, test: {purposes: [include just the one power pack]}}
      - {value: 2 Batteries, train: {synonyms: [the version with one spare battery], purposes: [come with a battery and a single spare]}, test: {purposes: [include a pair of power packs in all]}}
      - {value: 3 Batteries, train: {synonyms: [the version with two spare batteries], purposes: [come with a battery and two spares]}, test: {purposes: [include a trio of power packs in all]}}
  Connectors:
    asked_as: [plugs, ends, each end, ports, sockets, plug into, connecting, connector]
    vague: {train: [have the right plugs on its ends], test: [fit the sockets on the two things I am linking]}
    values:
      - {value: USB-C to USB-C, train: {purposes: [have a Type-C plug at both ends]}, test: {purposes: [end in the small oval reversible plug on either side]}}
      - {value: USB-C to HDMI, train: {purposes: [run from my laptop's Type-C port to the TV]}, test: {purposes: [carry the picture from a tablet's oval charging socket to a television]}}
      - {value: HDMI to HDMI, train: {purposes: [link a Blu-ray player to the TV]}, test: {purposes: [carry the picture from a set-top box to a television]}}
  Power Rating:
    asked_as: [watts, wattage, how much power, charging speed, how fast it charges, charging]
    vague: {train: [be rated for the wattage I need], test: [carry the right amount of power for my gear]}
    values:
      - {value: 240W, train: {purposes: [carry the full 140 watts that my laptop draws]}, test: {purposes: [keep up with a 180-watt charger]}}
      - {value: 100W, also: [240W], train: {purposes: [carry the full 90 watts that my laptop draws]}, test: {purposes: [keep up with a 96-watt charger]}}
  Data Speed:
    asked_as: [transfer, transfers, data, files, gbps, mbps, bandwidth]
    vague: {train: [move files at the speed I need], test: [have the transfer rate that my gear calls for]}
    values:
      - {value: 10 Gbps, train: {purposes: [move files faster than USB 2.0 allows]}, test: {purposes: [keep up with a drive that reads about a gigabyte a second]}}
      - {value: 480 Mbps, train: {synonyms: [USB 2.0 speed], purposes: [be plain USB 2.0 for data]}, test: {purposes: [top out at just under half a gigabit a second]}}
  Jacket:
    asked_as: [material, covering, sheath, outer, coating, sleeve, made of]
    vague: {train: [have the outer covering I like], test: [be sheathed in my preferred material]}
    values:
      - {value: PVC, train: {synonyms: [plain plastic], purposes: [have an ordinary plastic coating]}, test: {synonyms: [vinyl], purposes: [be sheathed in vinyl]}}
      - {value: Silicone, train: {synonyms: [soft rubber], purposes: [have a soft rubber coating]}, test: {purposes: [be sheathed in the same bendy stuff as flexible baking moulds]}}
      - {value: Braided nylon, train: {synonyms: [woven fabric], purposes: [have a woven fabric covering]}, test: {synonyms: [plaited cloth], purposes: [be sheathed in cloth like a bootlace]}}
  Length:
    asked_as: [how long, long, reach, feet, metres, meters, how far, distance]
    vague: {train: [be the right length for my setup], test: [reach just as far as I need]}
    values:
      - {value: 1.5 ft, train: {purposes: [be half a yard long]}, test: {purposes: [be shorter than two feet]}}
      - {value: 3 ft, train: {purposes: [be one yard long]}, test: {purposes: [measure just under a metre]}}
      - {value: 6 ft, train: {purposes: [be two yards long]}, test: {purposes: [measure a little under two metres]}}
      - {value: 10 ft, train: {purposes: [be a little over three yards long]}, test: {purposes: [measure about three metres]}}
      - {value: 15 ft, train: {purposes: [be five yards long]}, test: {purposes: [reach a socket four metres away]}}
  Video Support:
    asked_as: [resolution, video, picture, display, screen, signal]
    vague: {train: [be rated for the picture my screen takes], test: [match the video signal that I am sending]}
    values:
      - {value: 8K at 60 Hz, train: {purposes: [carry a picture sharper than 4K]}, test: {purposes: [drive a 4320p screen at its full resolution]}}
      - {value: 4K at 60 Hz, train: {purposes: [top out at Ultra HD]}, test: {purposes: [be rated for 2160p and nothing higher]}}
  Sensor:
    asked_as: [sensor size, imaging chip, format, crop, low light, how big a sensor]
    vague: {train: [have the sensor size I am after], test: [be built around the right size of imaging chip]}
    values:
      - {value: Full-frame, train: {purposes: [have a sensor as big as a 35 mm negative]}, test: {purposes: [have no crop factor]}}
      - {value: APS-C, train: {synonyms: [the 1.5x crop format], purposes: [have a 1.5x crop sensor]}, test: {purposes: [have an imaging chip of roughly 24 by 16 mm]}}
  Optical Zoom:
    asked_as: [zoom, magnification, reach, how close, telephoto, far away]
    vague: {train: [have the zoom range I need], test: [magnify distant things by the right amount]}
    values:
      - {value: 3x, train: {purposes: [zoom threefold and no further]}, test: {purposes: [triple its focal length from the wide end to the long end]}}
      - {value: 5x, train: {purposes: [zoom fivefold and no further]}, test: {purposes: [be five times longer at the telephoto end than at the wide end]}}
      - {value: 10x, train: {purposes: [zoom tenfold]}, test: {purposes: [be ten times longer at the telephoto end than at the wide end]}}
  Megapixels:
    asked_as: [mp, megapixel, photo resolution, stills, pixel count, print size]
    vague: {train: [have the pixel count I need for photos], test: [take stills of the size that I work with]}
    values:
      - {value: 40 MP, train: {purposes: [take stills of forty million pixels]}, test: {purposes: [give photos with more than 35 million pixels in them]}}
  Kit:
    asked_as: [lens, lenses, bundle, package, in the box, glass]
    vague: {train: [come in the right bundle for me], test: [have just what I need in the box]}
    values:
      - {value: Body Only, train: {synonyms: [the version with no lens], purposes: [come without a lens]}, test: {synonyms: [the bare camera], purposes: [ship bare for me to add my own glass]}}
      - {value: With Zoom Lens, train: {synonyms: [the one-lens bundle], purposes: [come with exactly one lens]}, test: {purposes: [have a single zoom in the box and no other glass]}}
      - {value: With Two Lenses, train: {synonyms: [the twin-lens bundle], purposes: [come with a pair of lenses]}, test: {purposes: [have a second lens in the box to swap to]}}
  Power Output:
    asked_as: [watts, wattage, how powerful, charging speed, how fast, how much power, fast charging]
    vague: {train: [put out the wattage I need], test: [deliver the right power for my device]}
    values:
      - value: 140W
        train: {purposes: [charge a 120-watt laptop at full speed]}
        test: {purposes: [keep up with a workstation that draws 130 watts]}
      - {value: 100W, also: [140W], train: {purposes: [charge a 90-watt laptop at full speed]}, test: {purposes: [keep up with a computer that draws 96 watts]}}
      - {value: 65W, also: [100W, 140W], train: {purposes: [charge a 60-watt laptop at full speed]}, test: {purposes: [keep up with a computer that draws 61 watts]}}
  Design:
    asked_as: [style, form factor, shape, upright, flat, wired or wireless, form]
    vague: {train: [be the style of charger I like], test: [come in the shape that suits where I will put it]}
    values:
      - {value: Stand, train: {synonyms: [an upright dock], purposes: [hold my phone upright while it charges]}, test: {synonyms: [a cradle], purposes: [prop my handset up so that I can see the screen]}}
      - {value: Pad, train: {synonyms: [a flat mat], purposes: [charge my phone lying flat on top of it]}, test: {synonyms: [a tabletop puck], purposes: [be a puck that I lay my handset down on]}}
      - {value: Wall plug, train: {synonyms: [a mains brick], purposes: [be a brick that goes straight into the socket]}, test: {synonyms: [an outlet adapter], purposes: [sit right in the outlet on its own prongs]}}
  Magnetic:
    asked_as: [magnet, magnets, snap on, snap, attach, magnetically]
    vague: {train: [suit how I feel about magnets], test: [be right for me as far as magnets go]}
    values:
      - {value: "Yes", types: [Charger], train: {purposes: [snap onto the back of my phone]}, test: {purposes: [pull my handset into position and hold it there by itself]}}
      - value: "Yes"
        types: [Phone Case]
        train:
          purposes: [snap onto my magnet car mount]
          circumstances: [My car mount holds my phone by magnets alone and I rely on it every day., I carry my cards in a wallet that clings to the back of my phone by magnets.]
        test:
          purposes: [have the built-in ring that clamp-free docks cling to]
          circumstances: [My bedside dock has no ledge or clamp and holds the handset up purely by magnetism., The only tripod I film with grips a handset by magnetism and has no jaws.]
      - {value: "No", types: [Charger], train: {purposes: [charge wirelessly but have no magnets in it]}, test: {purposes: [be a magnet-free surface to rest my handset on]}}
      - value: "No"
        types: [Phone Case]
        train:
          purposes: [have no magnets in it]
          circumstances: [I have a pacemaker and my cardiologist told me to avoid any accessory with magnets in it., My husband has an implanted defibrillator so we keep gadgets with magnets out of the house.]
        test:
          purposes: [be magnet-free]
          circumstances: [My daughter has a programmable shunt and her surgeon wants our home kept magnet-free., Since my heart implant was fitted I am under orders to own nothing that clings by magnetism.]
  Ports:
    asked_as: [sockets, outputs, how many devices, at once, usb, port, how many cables]
    vague: {train: [have the right sockets for my cables], test: [have the outputs that my devices call for]}
    values:
      - {value: 1 USB-C, train: {purposes: [have just a single socket]}, test: {purposes: [take one cable and no more]}}
      - {value: 2 USB-C, train: {purposes: [have exactly two sockets]}, test: {purposes: [take a pair of Type-C cables and nothing else]}}
      - value: 2 USB-C and 1 USB-A
        train:
          purposes: [charge three things by cable at once]
          circumstances: [My hearing aids charge only through a lead with the old rectangular USB plug and I have no adapter.]
        test:
          purposes: [take an old-style rectangular USB plug]
          circumstances: [I have to top up my glucose reader wherever I go and its fixed cord ends in a full-size Type-A connector.]
  Flight Time:
    asked_as: [minutes, how long, in the air, airtime, endurance, stay up]
    vague: {train: [stay up for as long as I need], test: [have the endurance that my shoots call for]}
    values:
      - {value: 45 minutes, train: {purposes: [stay up for three quarters of an hour]}, test: {purposes: [manage a forty-minute survey without landing]}}
      - {value: 34 minutes, train: {purposes: [stay up for just over half an hour]}, test: {purposes: [be rated for between thirty and forty minutes aloft]}}
      - {value: 25 minutes, train: {purposes: [stay up for a little under half an hour]}, test: {purposes: [be rated for between twenty and thirty minutes aloft]}}
  Obstacle Sensing:
    asked_as: [obstacles, avoidance, collision, crash, crashing, detection, detect]
    vague: {train: [have the collision avoidance I need], test: [watch for hazards on the sides that matter to me]}
    values:
      - {value: All directions, train: {synonyms: [omnidirectional], purposes: [spot hazards on every side]}, test: {synonyms: [360-degree], purposes: [avoid trees even when it flies sideways]}}
      - {value: Front and rear, train: {purposes: [spot hazards ahead and behind but not to the sides]}, test: {purposes: [have collision detection only at the nose and tail]}}
      - {value: Downward, train: {purposes: [spot only what is beneath it]}, test: {purposes: [detect the ground below and nothing else]}}
  Fit:
    asked_as: [style, sit, wear, ears, ear, shape, worn]
    vague: {train: [sit on my ears the way I like], test: [be the style that I find comfortable to wear]}
    values:
      - {value: Ear hook, also: [Open-ear], train: {purposes: [loop around the back of my ears]}, test: {purposes: [stay put with a curved arm behind each ear]}}
      - {value: In-ear, train: {purposes: [sit inside the ear canal with nothing looping round the outside]}, test: {purposes: [be held in place by the tips alone]}}
      - value: Open-ear
        train:
          purposes: [leave my ear canals unblocked]
          circumstances: [My doctor told me never to put anything in my ear canals again., I get an infection whenever something plugs my ears.]
        test:
          purposes: [rest outside my ears with no tips to push in]
          circumstances: [I wear hearing aids all day and they fill both ears completely., Since my eardrum surgery I am not allowed to insert anything on either side.]
      - value: Over-ear
        train:
          purposes: [enclose my ears completely]
          circumstances: [I have cartilage piercings and cannot bear anything pressing on my ears.]
        test:
          synonyms: [circumaural]
          purposes: [have big cushions that go right around the ears]
          circumstances: [Years of rugby left my outer ears so tender that nothing can rest on them.]
      - {value: On-ear, train: {purposes: [rest against my ears without enclosing them]}, test: {synonyms: [supra-aural], purposes: [have small pads that sit on top of the ears]}}
  Battery Life:
    asked_as: [battery, runtime, between charges, how long it lasts, on a charge, recharge, unplugged]
    vague: {train: [last as long as I need between charges], test: [have the runtime that I am counting on]}
    values:
      - {value: 20 hours, types: [Laptop], train: {purposes: [last an eighteen-hour flight without a charge]}, test: {purposes: [run unplugged from six in the morning until midnight]}}
      - {value: 15 hours, types: [Tablet], train: {purposes: [last a fourteen-hour flight without a charge]}, test: {purposes: [run unplugged from seven in the morning until nine at night]}}
      - {value: 12 hours, types: [Earbuds], train: {purposes: [last an eleven-hour flight without going back in the case]}, test: {purposes: [play nonstop from eight in the morning until seven at night]}}
      - {value: 24 hours, types: [Speaker], train: {purposes: [play for a full day and night on one charge]}, test: {purposes: [run unplugged from noon until noon the next day]}}
      - {value: 30 hours, types: [Phone], train: {purposes: [be rated for more than a full day and night on one charge]}, test: {purposes: [run unplugged from noon until four the next afternoon]}}
      - {value: 40 hours, types: [Game Controller], train: {purposes: [last a thirty-six-hour gaming marathon on one charge]}, test: {purposes: [run unplugged for five eight-hour sessions]}}
      - {value: 60 hours, types: [Headphones], train: {purposes: [play for two and a half days straight on one charge]}, test: {purposes: [run unplugged for five ten-hour shifts]}}
      - {value: 3 days, train: {purposes: [be rated for about 72 hours on a charge]}, test: {purposes: [have a quoted runtime of just under half a week]}}
      - {value: 7 days, train: {purposes: [be rated for exactly a week on a charge]}, test: {purposes: [have a quoted runtime of 168 hours]}}
      - {value: 14 days, train: {purposes: [last two weeks on a charge]}, test: {purposes: [get through a fortnight away with no charger]}}
      - {value: 2 months, train: {purposes: [be rated for about sixty days on a charge]}, test: {purposes: [have a quoted runtime of eight or nine weeks]}}
      - {value: 4 months, train: {purposes: [be rated for a third of a year on a charge]}, test: {purposes: [have a quoted runtime of about seventeen weeks]}}
      - {value: 6 months, train: {purposes: [last half a year on a charge]}, test: {purposes: [need topping up only twice a year]}}
  Connection:
    asked_as: [connect, connects, connectivity, wired, wireless, plug into, hook up, pair with, inputs]
    vague: {train: [connect to the equipment I have], test: [hook up in the way that my setup calls for]}
    values:
      - value: USB-C
        types: [Game Controller, Keyboard, Mouse]
        train:
          synonyms: [wired]
          purposes: [be a wired-only model]
          circumstances: [Anything with a radio in it is banned at the desk where I use my computer.]
        test:
          synonyms: [corded]
          purposes: [run off a cord and have no radio in it]
          circumstances: [My PC lives in a shielded lab where no device that can transmit is allowed.]
      - value: Bluetooth and 2.4 GHz
        train:
          purposes: [work wirelessly through its own USB dongle]
          circumstances: [My computer has no Bluetooth and sits too far from my chair for any cable.]
        test:
          purposes: [come with a little plug-in receiver]
          circumstances: [I control my PC from bed where no cord will reach and its Bluetooth is permanently disabled.]
      - {value: Bluetooth, types: [Game Controller, Keyboard, Mouse], train: {purposes: [be wireless with no dongle option]}, test: {purposes: [pair cordlessly and come without any plug-in receiver]}}
      - {value: 3.5 mm, train: {synonyms: [wired only], purposes: [be wired only]}, test: {synonyms: [corded only], purposes: [run purely off the audio jack with no radio inside]}}
      - value: Bluetooth and 3.5 mm
        train:
          purposes: [work both wirelessly and on a cable]
          circumstances: [I do all my listening on a phone with no audio jack and I refuse to use adapters., I listen to music at a lathe where trailing wires are forbidden.]
        test:
          purposes: [pair with my mobile cord-free]
          circumstances: [My wheelchair joystick snags any cord that hangs from my head., My only music player is a watch that has no sockets at all.]
      - value: XLR
        train:
          purposes: [plug into the three-pin input of my mixer]
          circumstances: [I record everything through an analogue mixer with three-pin inputs., My audio interface takes only three-pin balanced leads and all my recording goes through it.]
        test:
          purposes: [connect to a studio preamp by a balanced lead]
          circumstances: [I sing through a PA whose only inputs are the round locking sockets., All my vocals go into a rack preamp and there is no computer in my studio.]
      - value: USB-C
        types: [Microphone]
        train:
          purposes: [plug straight into my laptop]
          circumstances: [I record on a laptop and have no mixer or audio interface., My whole podcast setup is one computer and I have no room for extra boxes.]
        test:
          purposes: [work with a computer without an audio interface]
          circumstances: [I do my voice-overs on a tablet with nothing but its charging port to plug into., I stream from a bare PC and do not own a preamp of any sort.]
      - value: HDMI and USB-C
        train:
          purposes: [receive video through a Type-C socket]
          circumstances: [My laptop has only Type-C ports and I refuse to use adapters or converter cables.]
        test:
          purposes: [accept video over the same oval plug that charges my laptop]
          circumstances: [The only video lead at my desk is built in and ends in a small oval reversible plug.]
      - value: HDMI and DisplayPort
        train:
          purposes: [have a DP input for my graphics card]
          circumstances: [My graphics card has only DP outputs and I refuse to use adapters or converter cables.]
        test:
          purposes: [accept the latching video plug with one cut corner]
          circumstances: [The only video lead at my desk is built in and ends in a full-size DP connector.]
      - {value: Wi-Fi, types: [Smart Bulb], train: {purposes: [join my home network]}, test: {purposes: [talk directly to my router]}}
      - {value: Bluetooth, types: [Smart Bulb], train: {purposes: [pair straight to my phone with no network involved]}, test: {purposes: [be controllable in a cabin that has no router]}}
      - {value: Bluetooth and Wi-Fi, train: {purposes: [stream over my home network]}, test: {purposes: [get music wirelessly from my router]}}
      - {value: Bluetooth, types: [Soundbar, Speaker], train: {purposes: [pair with my phone but have no way to join a network]}, test: {purposes: [be incapable of going online by itself]}}
      - value: RCA and Bluetooth
        train:
          purposes: [play through my wireless speaker]
          circumstances: [My only speaker is wireless and has no input sockets., I do all my listening on cordless earbuds and own no speakers.]
        test:
          purposes: [send the sound to cordless headphones]
          circumstances: [I can only enjoy music when it is streamed straight to my hearing aids., The ceiling sound system in our flat accepts nothing but paired devices.]
      - value: RCA and USB
        train:
          purposes: [plug straight into my computer to digitise records]
          circumstances: [I am copying my late father's records onto a laptop that has no audio input.]
        test:
          purposes: [let me rip my LPs to a laptop over a data cable]
          circumstances: [I have promised to turn our choir's old LPs into files and my PC has no line-in or interface.]
      - {value: RCA, train: {purposes: [have analogue outputs and nothing else]}, test: {purposes: [offer only the red and white phono sockets]}}
  Noise Control:
    asked_as: [noise, anc, cancelling, cancellation, block out, outside sound, background sound, surroundings]
    vague: {train: [handle outside noise the way I like], test: [treat the sounds around me in the way I prefer]}
    values:
      - {value: Adaptive canceling, train: {purposes: [adjust its ANC to my surroundings by itself]}, test: {purposes: [automatically vary how much it silences as I move from street to train]}}
      - {value: Active canceling, train: {synonyms: [standard ANC], purposes: [have standard ANC that does not adjust itself]}, test: {purposes: [silence engine drone electronically at a level that stays where I set it]}}
      - {value: Passive isolation, train: {purposes: [block sound by its seal alone]}, test: {purposes: [muffle the outside world physically and not electronically]}}
      - {value: None, train: {purposes: [do nothing to block outside sound]}, test: {purposes: [let me hear the room around me unmuffled at all times]}}
  Thumbsticks:
    asked_as: [sticks, joysticks, analog sticks, drift, stick]
    vague: {train: [have the sort of sticks I prefer], test: [use the joystick technology that I am after]}
    values:
      - {value: Hall effect, train: {synonyms: [magnetic sticks], purposes: [have magnetic sticks that resist drift]}, test: {purposes: [use contactless joystick sensors that do not wear down]}}
      - {value: Standard, train: {synonyms: [ordinary sticks], purposes: [have ordinary non-magnetic sticks]}, test: {purposes: [use conventional potentiometer joysticks]}}
  Rear Buttons:
    asked_as: [paddles, back buttons, extra buttons, underside, on the back]
    vague: {train: [have the paddle setup I like], test: [be laid out on the underside the way I prefer]}
    values:
      - {value: "2", train: {purposes: [have just a pair of back paddles]}, test: {purposes: [give each hand exactly one extra control on the underside]}}
      - {value: "4", train: {purposes: [have four back paddles]}, test: {purposes: [give each hand two extra controls on the underside]}}
      - {value: None, train: {purposes: [have no back paddles]}, test: {purposes: [have nothing on the underside to press by accident]}}
  Earcup:
    asked_as: [open or closed, cups, earcups, leak, leakage, soundstage, backs]
    vague: {train: [have the cup design I prefer], test: [have backs that suit where I listen]}
    values:
      - value: Closed-back
        train:
          synonyms: [sealed]
          purposes: [keep my music from leaking out]
          circumstances: [I do my listening in a silent library where any leaked sound gets me thrown out., I listen to music next to a baby who wakes at the faintest sound.]
        test:
          purposes: [have solid shells so that nothing bleeds into a vocal mic]
          circumstances: [I track vocals to a click and none of it can spill into the mic., I transcribe confidential interviews in a shared office where nobody else may overhear them.]
      - {value: Open-back, train: {synonyms: [vented], purposes: [have vented cups for a spacious sound]}, test: {purposes: [let air and sound pass through grilles on the outside]}}
  Impedance:
    asked_as: [ohms, ohm, amp, amplifier, drive, resistance]
    vague: {train: [suit what I will be driving it from], test: [have the ohm rating that my gear calls for]}
    values:
      - {value: 32 ohms, train: {purposes: [be a low-impedance pair of under fifty ohms]}, test: {purposes: [suit a player that can drive no more than forty ohms]}}
      - {value: 80 ohms, train: {purposes: [be a mid-impedance pair of between fifty and a hundred ohms]}, test: {purposes: [suit an amp made for loads of 60 to 120 ohms]}}
      - {value: 250 ohms, train: {purposes: [be a high-impedance pair of over two hundred ohms]}, test: {purposes: [suit a valve amp made for loads of 150 ohms and up]}}
  Layout:
    asked_as: [size, numpad, number pad, how big, form factor, how many keys]
    vague: {train: [be the size I like to type on], test: [have the set of keys that I am used to]}
    values:
      - value: Full-size
        train:
          purposes: [have a number pad]
          circumstances: [I am a bookkeeper and enter figures on the number pad all day., I type accented letters with Alt codes and they only work from a number pad.]
        test:
          purposes: [include the calculator-style block of digits on the right]
          circumstances: [My job is ten-key data entry., My screen reader is driven from the numeric keypad and I cannot work without it.]
      - {value: Tenkeyless, train: {synonyms: [TKL], purposes: [drop the number pad but keep everything else]}, test: {synonyms: [the 80 percent format], purposes: [be the 80 percent format]}}
      - {value: Compact, train: {purposes: [be smaller than a TKL]}, test: {purposes: [be a space-saver that trims more than just the numeric keypad]}}
  Backlight:
    asked_as: [lighting, lit, light up, illuminated, glow, backlit, leds]
    vague: {train: [be the way I like when it comes to lighting], test: [suit my views on illuminated keys]}
    values:
      - {value: RGB, train: {synonyms: [multicoloured lighting], purposes: [light up in any colour]}, test: {purposes: [glow in rainbow effects]}}
      - {value: White, train: {purposes: [light up in one plain colour only]}, test: {purposes: [have illuminated keys with no rainbow option]}}
      - {value: None, train: {synonyms: [unlit], purposes: [have no lighting at all]}, test: {purposes: [have keys that cannot glow]}}
  Key Type:
    asked_as: [mechanism, mechanical or, keys, key travel, low profile, membrane]
    vague: {train: [have the key mechanism I like], test: [be built with the sort of keys that I am used to]}
    values:
      - {value: Mechanical, train: {purposes: [have a separate sprung switch under every key]}, test: {purposes: [be a proper mech board]}}
      - {value: Scissor, train: {synonyms: [laptop-style], purposes: [have flat laptop-style keys]}, test: {synonyms: [chiclet-style], purposes: [type like a notebook computer]}}
  Switch Type:
    asked_as: [switches, switch, feel, how loud, bump, click, feedback]
    vague: {train: [have the switches I like], test: [give the feel that I prefer under my fingers]}
    values:
      - {value: Tactile, train: {synonyms: [brown-style switches], purposes: [give a bump on each press without the loud click]}, test: {purposes: [have a notch I can feel but not hear partway down each keystroke]}}
      - {value: Clicky, train: {synonyms: [blue-style switches], purposes: [make a sharp sound on each press]}, test: {purposes: [clack loudly like a typewriter]}}
      - {value: Linear, train: {synonyms: [red-style switches], purposes: [press smoothly with no bump]}, test: {purposes: [glide evenly to the bottom of each keystroke]}}
  Memory:
    asked_as: [ram, how much ram, multitasking, gigs of ram, working memory]
    vague: {train: [have the amount of RAM I need], test: [match the RAM that my software calls for]}
    values:
      - {value: 6 GB, train: {synonyms: [six gigs of RAM]}, test: {purposes: [have half a dozen gigabytes of RAM]}}
      - {value: 8 GB, train: {synonyms: [eight gigs of RAM]}, test: {purposes: [have exactly eight gigabytes of RAM]}}
      - {value: 12 GB, train: {synonyms: [twelve gigs of RAM]}, test: {purposes: [have a dozen gigabytes of RAM]}}
      - {value: 16 GB, train: {synonyms: [sixteen gigs of RAM]}, test: {purposes: [have exactly sixteen gigabytes of RAM]}}
      - {value: 32 GB, train: {synonyms: [thirty-two gigs of RAM]}, test: {purposes: [have exactly double the usual sixteen gigabytes of RAM]}}
      - value: 64 GB
        train: {purposes: [hold a 50 GB dataset in RAM], circumstances: [The simulations I run every day take 48 GB of RAM.]}
        test: {purposes: [run virtual machines that take forty gigs of RAM between them], circumstances: [My orchestral template loads fifty gigs of samples into RAM whenever I compose.]}
  Panel:
    asked_as: [screen technology, display technology, screen type, display type, blacks, contrast]
    vague: {train: [use the screen technology I prefer], test: [have the sort of display that I am set on]}
    values:
      - {value: OLED, train: {synonyms: [a self-lit screen], purposes: [have pixels that make their own light]}, test: {purposes: [show perfect blacks with no backlight at all]}}
      - {value: Mini-LED, train: {purposes: [be backlit by thousands of tiny diodes]}, test: {purposes: [be an LCD with very fine local dimming from miniature lights]}}
      - {value: Quantum Dot, train: {synonyms: [QLED], purposes: [be a QLED]}, test: {purposes: [get richer colour from a layer of nanocrystals]}}
      - {value: LED, train: {synonyms: [a basic backlit LCD], purposes: [be a basic backlit LCD]}, test: {purposes: [use the ordinary entry-level screen technology and nothing fancier]}}
      - {value: IPS, train: {synonyms: [in-plane switching], purposes: [have an in-plane switching screen]}, test: {}}
      - {value: IPS, also: [Mini-LED], train: {}, test: {purposes: [have the sort of LCD that is known for wide viewing angles]}}
      - {value: VA, train: {synonyms: [vertical alignment], purposes: [have a vertical alignment screen]}, test: {purposes: [have the sort of LCD that is known for high contrast rather than viewing angles]}}
  Processor:
    asked_as: [cpu, cores, chip, how many cores, processing power]
    vague: {train: [have the CPU I need], test: [have the right number of cores for my work]}
    values:
      - {value: 8-core, train: {synonyms: [octa-core], purposes: [have an octa-core CPU]}, test: {purposes: [run on a chip with exactly eight cores]}}
      - {value: 12-core, train: {purposes: [have a CPU with a dozen cores]}, test: {purposes: [run on a chip with exactly twelve cores]}}
      - {value: 16-core, train: {purposes: [have a CPU with more than a dozen cores]}, test: {purposes: [give each of sixteen parallel jobs a core to itself]}}
  Graphics:
    asked_as: [gpu, graphics card, video card, gaming, games, 3d, rendering]
    vague: {train: [have the sort of GPU I need], test: [have the video hardware that suits my work]}
    values:
      - value: Dedicated
        train:
          synonyms: [a discrete GPU]
          purposes: [have a discrete GPU]
          circumstances: [My architecture course uses software that will not start without a discrete GPU., I play the newest big-budget games on high settings wherever I travel.]
        test:
          synonyms: [a separate video card]
          purposes: [have a separate video card with its own memory]
          circumstances: [I render ray-traced 3D scenes on the road for a living., The tools I work with refuse to run unless the video card has its own VRAM.]
      - {value: Integrated, train: {synonyms: [onboard video], purposes: [do without a discrete GPU]}, test: {purposes: [rely on the video built into its processor]}}
  Screen Size:
    asked_as: [how big, how large, inches, diagonal, size, display size]
    vague: {train: [be the size I have in mind], test: [have a display of just the right diagonal for me]}
    values:
      - {value: 6.1-inch, train: {synonyms: [the smaller size]}, test: {purposes: [have a display under six and a half inches]}}
      - {value: 6.7-inch, train: {synonyms: [the bigger size]}, test: {purposes: [have a display over six and a half inches]}}
      - {value: 8.5-inch, train: {synonyms: [the mini size]}, test: {purposes: [have a display under nine inches]}}
      - {value: 11-inch, train: {synonyms: [the larger size]}, test: {purposes: [have a display over ten inches]}}
      - {value: 24-inch, train: {purposes: [measure two feet from corner to corner]}, test: {purposes: [have a diagonal of about 61 cm]}}
      - {value: 85-inch, train: {purposes: [measure over seven feet from corner to corner]}, test: {purposes: [have a diagonal of more than two metres]}}
      - {value: 43-inch, train: {purposes: [measure under four feet from corner to corner]}, test: {purposes: [fit an alcove 105 cm wide]}}
  Storage:
    asked_as: [space, disk, drive, capacity, room for files, how much space, ssd]
    vague: {train: [have the amount of space I need for files], test: [come with the right capacity for my stuff]}
    values:
      - {value: 64 GB, train: {synonyms: [sixty-four gigs of space]}, test: {purposes: [have under a hundred gigabytes of room for files]}}
      - {value: 128 GB, train: {synonyms: [an eighth of a terabyte]}, test: {purposes: [have between one and two hundred gigs of room for files]}}
      - {value: 256 GB, train: {synonyms: [a quarter of a terabyte]}, test: {purposes: [have about 250 gigs of room for files]}}
      - {value: 512 GB, train: {synonyms: [half a terabyte]}, test: {purposes: [have about 500 gigs of room for files]}}
      - {value: 1 TB, train: {synonyms: [one terabyte]}, test: {purposes: [have about a thousand gigs of room for files]}}
      - {value: 2 TB, train: {synonyms: [two terabytes]}, test: {purposes: ["hold my 1,500-gig photo library"]}}
  Capacity:
    asked_as: [storage, space, how big, terabytes, gigabytes, how much it holds, size]
    vague: {train: [be the right size for my files], test: [hold the amount of data that I am planning on]}
    values:
      - {value: 500 GB, train: {synonyms: [half a terabyte]}, test: {purposes: [hold five hundred gigs and no more]}}
      - {value: 1 TB, train: {synonyms: [one terabyte]}, test: {purposes: [hold a thousand gigs and no more]}}
      - {value: 2 TB, train: {synonyms: [two terabytes]}, test: {purposes: [hold two thousand gigs and no more]}}
      - {value: 4 TB, train: {synonyms: [four terabytes], purposes: [fit a three-terabyte backup]}, test: {purposes: ["hold my 3,500 gigs of footage"]}}
  Refresh Rate:
    asked_as: [hz, hertz, refresh, how smooth, smoothness, motion, frames per second]
    vague: {train: [refresh at the speed I need], test: [show motion as smoothly as I have in mind]}
    values:
      - {value: 60 Hz, train: {purposes: [top out at sixty frames a second]}, test: {purposes: [redraw its picture sixty times each second and no faster]}}
      - {value: 90 Hz, train: {purposes: [top out at ninety frames a second]}, test: {purposes: [redraw its picture half as fast again as a sixty-hertz screen]}}
      - {value: 120 Hz, train: {purposes: [top out at 120 frames a second]}, test: {purposes: [redraw its picture exactly twice as fast as a sixty-hertz screen]}}
      - {value: 240 Hz, train: {purposes: [show more than two hundred frames a second]}, test: {purposes: [redraw its picture four times as fast as a sixty-hertz screen]}}
  Capsule:
    asked_as: [transducer, element, diaphragm, condenser or dynamic, phantom power, how sensitive]
    vague: {train: [have the sort of element I prefer], test: [use the right transducer for what I record]}
    values:
      - {value: Condenser, train: {synonyms: [a capacitor mic], purposes: [be a capacitor mic]}, test: {purposes: [be the sensitive studio sort with a charged diaphragm]}}
      - {value: Dynamic, train: {synonyms: [moving-coil], purposes: [be a moving-coil mic]}, test: {purposes: [be the rugged stage sort that works by a magnet and coil]}}
  Pickup Pattern:
    asked_as: [polar pattern, polar, directional, directionality, pattern, picks up]
    vague: {train: [have the polar pattern I need], test: [be as directional as my room calls for]}
    values:
      - {value: Cardioid, train: {purposes: [have the standard heart-shaped pattern]}, test: {purposes: [reject the most sound from directly behind]}}
      - {value: Supercardioid, train: {purposes: [pick up more narrowly than the standard heart shape]}, test: {purposes: [have an extra-tight focus in front with a small rear lobe]}}
  Mount:
    asked_as: [stand, arm, mounted, mounting, holder, support]
    vague: {train: [mount the way I need], test: [come with a support that suits my workspace]}
    values:
      - {value: Desk stand, train: {synonyms: [a tabletop base], purposes: [sit on the table on its own base]}, test: {purposes: [rest on its own foot with nothing to clamp]}}
      - {value: Boom arm, train: {synonyms: [a swing-out support], purposes: [hang from a jointed support that swings out of the way]}, test: {purposes: [float in front of my face on an articulated clamp]}}
  Shape:
    asked_as: [grip, hand, handed, form, wrist, contour]
    vague: {train: [suit the way I grip], test: [have the form that my hand likes]}
    values:
      - value: Symmetrical
        train:
          synonyms: [ambidextrous]
          purposes: [work equally well in either hand]
          circumstances: [I swap hands at the computer every hour on my physio's orders., I am right-handed and share a computer with my left-handed wife.]
        test:
          purposes: [be the same on its left side as on its right]
          circumstances: [Our front desk PC is used by both lefties and righties., I alternate between pointing with my left and my right to keep my tendons healthy.]
      - value: Vertical
        train:
          synonyms: [upright]
          purposes: [hold my hand in a handshake position]
          circumstances: [My physio says my hand must stay in a handshake position at the computer.]
        test:
          purposes: [keep my palm facing sideways instead of down]
          circumstances: [Since I broke my forearm I cannot turn my palm to face the desk.]
      - {value: Ergonomic, train: {purposes: [be sculpted for one hand without standing upright]}, test: {purposes: [have a contoured palm-down grip moulded to one side]}}
  Sensitivity:
    asked_as: [dpi, cpi, tracking, cursor speed, pointer speed, sensor]
    vague: {train: [have the DPI I need], test: [track as finely as I have in mind]}
    values:
      - {value: "26,000 DPI", train: {purposes: [go beyond twenty thousand dots per inch]}, test: {purposes: [track at up to 26K]}}
      - {value: "16,000 DPI", train: {purposes: [top out at sixteen thousand dots per inch]}, test: {purposes: [have a sensor rated at 16K]}}
  Rear Cameras:
    asked_as: [cameras, lenses, camera, photos, how many lenses]
    vague: {train: [have the camera setup I want], test: [have the right number of lenses on the back]}
    values:
      - {value: Single, train: {purposes: [have just one lens on the back]}, test: {purposes: [make do with a lone main camera besides the selfie one]}}
      - {value: Dual, train: {purposes: [have exactly two lenses on the back]}, test: {purposes: [have a pair of cameras besides the selfie one]}}
      - {value: Triple, train: {purposes: [have three lenses on the back]}, test: {purposes: [have a trio of cameras besides the selfie one]}}
  Cellular:
    asked_as: [sim, mobile data, data plan, lte, mobile network, carrier]
    vague: {train: [suit how I plan to get online], test: [be right for me as far as mobile data goes]}
    values:
      - value: 5G
        types: [Tablet]
        train:
          purposes: [get online with its own SIM]
          circumstances: [I work online from fields with no Wi-Fi and my phone cannot tether., We live on a boat and a spare data SIM is our only way online.]
        test:
          purposes: [use mobile data without a hotspot]
          circumstances: [My employer bans Wi-Fi and hotspots so every device I use needs its own data plan., There is no broadband or hotspot where I live and each gadget has to reach the phone mast by itself.]
      - {value: None, train: {synonyms: [Wi-Fi only], purposes: [be Wi-Fi only]}, test: {purposes: [have no SIM or mobile data at all]}}
  Material:
    asked_as: [made of, made from, feel, texture, hard or soft]
    vague: {train: [be made of what I like], test: [have the feel in the hand that I prefer]}
    values:
      - {value: Polycarbonate, train: {synonyms: [hard plastic], purposes: [be made of hard plastic]}, test: {synonyms: [rigid PC plastic], purposes: [be a rigid moulded shell]}}
      - {value: Leather, train: {synonyms: [real hide], purposes: [be made of real hide]}, test: {synonyms: [tanned animal skin], purposes: [develop a patina like a good saddle]}}
      - {value: Silicone, train: {synonyms: [soft rubber], purposes: [be made of soft rubber]}, test: {purposes: [be squishy and flexible like a baking mould]}}
      - {value: Woven fabric, train: {synonyms: [cloth], purposes: [be covered in cloth]}, test: {synonyms: [textile], purposes: [have a textile surface]}}
  Drop Protection:
    asked_as: [drop, drops, fall, falls, rugged, how tough, protective, height]
    vague: {train: [be rated for the drop height I have in mind], test: [give the level of protection that I am after]}
    values:
      - value: 12 ft
        train:
          purposes: [survive a ten-foot fall]
          circumstances: [I work on scaffolding ten feet up and my phone keeps falling off it.]
        test:
          purposes: [be rated for a tumble from three metres]
          circumstances: [I pick fruit from a three-metre ladder and my mobile slips out of my pocket most weeks.]
      - {value: 8 ft, train: {purposes: [be rated for falls of between six and ten feet]}, test: {purposes: [have a drop rating of about two and a half metres]}}
      - {value: 4 ft, train: {purposes: [be rated only for falls of under five feet]}, test: {purposes: [have a drop rating of a little over one metre]}}
  Phone Size:
    asked_as: [which phone, what phone, model, screen size, size, how big, inches, handset]
    vague: {train: [fit my phone], test: [go on the handset that I own]}
    values:
      - value: 6.1-inch
        train:
          synonyms: [the smaller size]
          purposes: [fit a phone with a screen just over six inches]
          circumstances: [My phone has a screen just a hair over six inches., I went for the 6.1 model when I last changed phones.]
        test:
          purposes: [go on a handset with a 15.5 cm display]
          circumstances: [The display on my mobile measures 15.5 cm from corner to corner., My handset has a 155 mm diagonal.]
      - value: 6.7-inch
        train:
          synonyms: [the bigger size]
          purposes: [fit a phone with a screen of nearly seven inches]
          circumstances: [My phone is a big one with a screen of nearly seven inches., I went for the 6.7 model when I last changed phones.]
        test:
          purposes: [go on a handset with a 17 cm display]
          circumstances: [The display on my mobile measures 17 cm from corner to corner., My handset has a 170 mm diagonal.]
  Battery Capacity:
    asked_as: [mah, capacity, how many charges, how big, how much charge, milliamp]
    vague: {train: [hold the amount of charge I need], test: [store the right amount of energy for my trips]}
    values:
      - {value: "5,000 mAh", train: {synonyms: [the 5K size]}, test: {purposes: [store five amp-hours and no more]}}
      - {value: "10,000 mAh", train: {synonyms: [the 10K size]}, test: {purposes: [store ten amp-hours and no more]}}
      - {value: "20,000 mAh", train: {synonyms: [the 20K size]}, test: {purposes: [store twenty amp-hours and no more]}}
      - {value: "26,000 mAh", train: {synonyms: [the 26K size]}, test: {purposes: [store over twenty-five amp-hours]}}
  Brightness:
    asked_as: [lumens, how bright, bright, daylight, ambient light, how dark]
    vague: {train: [be as bright as my room calls for], test: [put out the lumens that I have in mind]}
  Light Source:
    asked_as: [lamp, light engine, laser or led, illumination, bulb]
    vague: {train: [have the light engine I prefer], test: [use the lamp technology that I am after]}
    values:
      - {value: LED, train: {purposes: [be lit by ordinary light-emitting diodes]}, test: {purposes: [make its picture without any lasers]}}
      - {value: Laser, train: {}, test: {purposes: [be lit by something other than LEDs]}}
  HDMI Ports:
    asked_as: [hdmi, inputs, sockets, how many devices, sources, consoles]
    vague: {train: [have the right number of inputs], test: [have as many HDMI sockets as I am planning on]}
    values:
      - {value: "1", train: {purposes: [have just a single HDMI socket]}, test: {purposes: [take one HDMI lead and no more]}}
      - {value: "2", train: {purposes: [have exactly two HDMI sockets]}, test: {purposes: [take a pair of HDMI leads and no more]}}
      - {value: "3", train: {purposes: [have exactly three HDMI sockets]}, test: {purposes: [take a trio of HDMI leads and no more]}}
      - value: "4"
        train:
          purposes: [take four HDMI devices at once]
          circumstances: [We keep two consoles and a cable box and a Blu-ray player plugged in at all times and I refuse to use a switch box.]
        test:
          purposes: ["have an input each for a console, a streamer, a disc player and a PC"]
          circumstances: [Four HDMI leads come out of our living room wall and every one needs a socket of its own.]
  Power Source:
    asked_as: [powered, mains, outlet, socket, cordless, rechargeable, plugged in]
    vague: {train: [be powered in the way I need], test: [get its electricity in a way that suits the spot I have in mind]}
    values:
      - {value: Battery, train: {synonyms: [rechargeable], purposes: [work where there is no socket]}, test: {synonyms: [cordless], purposes: [run far from any outlet]}}
      - {value: Battery, types: [Security Camera], train: {circumstances: [The gate I worry about at night has no electricity anywhere near it.]}, test: {circumstances: [Thieves keep visiting our allotment shed and it is half a mile from the nearest outlet.]}}
      - {value: Battery, types: [Projector], train: {circumstances: [We hold our film nights in a field with no electricity.]}, test: {circumstances: [I only ever show movies on camping trips where there is nothing to plug into.]}}
      - {value: Plug-in, train: {synonyms: [mains-powered], purposes: [run off the mains alone]}, test: {synonyms: [corded], purposes: [draw from a wall outlet and never need recharging]}}
  Wi-Fi Standard:
    asked_as: [generation, standard, version, "802.11", protocol, which wi-fi]
    vague: {train: [be the wireless generation I need], test: [match the protocol version of my devices]}
    values:
      - {value: Wi-Fi 7, train: {synonyms: [802.11be], purposes: [support 802.11be]}, test: {purposes: [be the seventh wireless generation]}}
      - {value: Wi-Fi 6E, train: {purposes: [be 802.11ax with the added 6 GHz band]}, test: {purposes: [be the extended edition of the sixth wireless generation]}}
      - {value: Wi-Fi 6, train: {purposes: [be 802.11ax without the 6 GHz band]}, test: {purposes: [be the plain sixth wireless generation and not the extended edition]}}
  Coverage:
    asked_as: [square feet, range, area, how big, floor space, reach, how large]
    vague: {train: [be rated for the size of my home], test: [match the floor area that I have]}
    values:
      - {value: "2,500 sq ft", train: {purposes: ["be rated for at least 2,300 square feet per unit"]}, test: {purposes: [reach across 220 square metres from a single unit]}}
  Ethernet Speed:
    asked_as: [ethernet, wired speed, lan, wan, broadband speed, internet plan, ports]
    vague: {train: [match the speed of my internet plan], test: [have wired sockets as quick as I need]}
    values:
      - value: 2.5 Gbps
        train:
          synonyms: [multi-gig]
          purposes: [keep up with two-gigabit fibre]
          circumstances: [We just moved to two-gigabit fibre and I mean to use all of it., I edit video off a network drive that needs multi-gig wired links.]
        test:
          purposes: ["pass more than 1,000 megabits a second over a cable"]
          circumstances: ["Our broadband now runs at 1,600 megabits and I cannot have anything slowing it down.", "My home server has to push 2,000 Mbps down a single wire."]
      - {value: 1 Gbps, train: {synonyms: [plain gigabit], purposes: [have plain gigabit ports]}, test: {purposes: ["top out at 1,000 megabits a second over a cable"]}}
  Mesh:
    asked_as: [nodes, satellites, whole-home, expandable, dead spots, extend]
    vague: {train: [suit how I plan to lay out my network], test: [be right for me as far as adding nodes goes]}
    values:
      - {value: "Yes", train: {purposes: [link up with extra nodes as one seamless network]}, test: {purposes: [be a whole-home system that I can extend with satellites]}}
      - {value: "No", train: {purposes: [be a standalone unit and not a system of nodes]}, test: {purposes: [be the traditional single box that takes no satellites]}}
  Bands:
    asked_as: [band, frequencies, radios, ghz, frequency]
    vague: {train: [have the number of radios I need], test: [broadcast on the right set of frequencies]}
    values:
      - {value: Tri-band, train: {purposes: [have three radios]}, test: {purposes: [broadcast on a third frequency range besides the usual pair]}}
      - {value: Dual-band, train: {purposes: [have just two radios]}, test: {purposes: [broadcast on 2.4 and 5 GHz and nothing more]}}
  Pack Size:
    asked_as: [pack, how many in, multipack, bundle, per box, units, set of]
    vague: {train: [come in the pack size I need], test: [have the right number in the box]}
    values:
      - {value: 1-Pack, train: {synonyms: [a single], purposes: [be sold singly]}, test: {synonyms: [one on its own], purposes: [come as just one in the box]}}
      - {value: 2-Pack, train: {synonyms: [a pair], purposes: [be sold as a pair]}, test: {synonyms: [a twin set], purposes: [come two to a box]}}
      - {value: 3-Pack, train: {synonyms: [a set of three], purposes: [be sold as a set of three]}, test: {synonyms: [a trio], purposes: [come as a trio]}}
      - {value: 4-Pack, train: {synonyms: [a set of four], purposes: [be sold as a set of four]}, test: {synonyms: [a quartet], purposes: [come four to a box]}}
  Read Speed:
    asked_as: [how fast, mb/s, transfer speed, throughput, how quick]
    vague: {train: [read at the speed I need], test: [have the throughput that my work calls for]}
    values:
      - {value: "1,050 MB/s", train: {purposes: [read at about a gigabyte a second]}, test: {purposes: [be rated to load a ten-gig file in roughly ten seconds]}}
      - {value: "2,000 MB/s", train: {purposes: [read at about two gigabytes a second]}, test: {purposes: [be rated to load a ten-gig file in roughly five seconds]}}
      - {value: "3,100 MB/s", train: {purposes: [read at over three gigabytes a second]}, test: {purposes: [be rated to load a ten-gig file in under four seconds]}}
  Encryption:
    asked_as: [encrypted, security, secure, password, confidential, privacy]
    vague: {train: [suit my needs on data security], test: [be right for me as far as password protection goes]}
    values:
      - value: 256-bit AES
        train:
          purposes: [keep my files unreadable if it is stolen]
          circumstances: [I carry patient records and the clinic requires all storage to lock its own contents., My employer bans any drive that a thief could read.]
        test:
          purposes: [scramble its contents behind a password]
          circumstances: [I am a solicitor and client files may only travel on self-encrypting media., As a reporter I must be sure that nobody who seizes my storage can see my sources.]
      - {value: None, train: {purposes: [have no built-in locking of data]}, test: {purposes: [do no scrambling of files by itself]}}
  Interface:
    asked_as: [usb version, usb generation, bus, gbps, usb standard, port speed]
    vague: {train: [match the USB version on my computer], test: [use the same bus standard as my machine]}
    values:
      - {value: USB 10 Gbps, train: {synonyms: [USB 3.2 Gen 2x1]}, test: {purposes: [use a ten-gigabit link]}}
      - {value: USB 20 Gbps, train: {synonyms: [USB 3.2 Gen 2x2]}, test: {purposes: [use a twenty-gigabit link]}}
      - {value: USB4, train: {synonyms: [fourth-generation USB]}, test: {purposes: [use a forty-gigabit link]}}
  Night Vision:
    asked_as: [night, dark, darkness, after dark, low light, nighttime]
    vague: {train: [see in the dark the way I want], test: [give the sort of picture I need after sunset]}
    values:
      - {value: Infrared, train: {synonyms: [IR], purposes: [see in the dark in black and white]}, test: {purposes: [film after sunset in monochrome by invisible light]}}
      - {value: Color, train: {purposes: [tell a red car from a blue one in the dark]}, test: {purposes: [show the true hues of a visitor's clothes after sunset]}}
  Light Color:
    asked_as: [color, colour, colors, colours, color temperature, tone, hue, warm or cool]
    vague: {train: [give the tone of light I like], test: [offer the hues that I have in mind]}
    values:
      - {value: Full color, train: {synonyms: [RGB], purposes: ["turn red, green or blue"]}, test: {synonyms: [rainbow], purposes: [glow purple for parties]}}
      - {value: Tunable white, train: {purposes: [shift between warm and cool but do no other colours]}, test: {purposes: [go from candlelight to daylight tones with no rainbow mode]}}
      - {value: Warm white, train: {purposes: [give one fixed cosy yellowish glow]}, test: {purposes: [look like an old incandescent and never change hue]}}
  Light Output:
    asked_as: [lumens, brightness, how bright, watt equivalent, wattage]
    vague: {train: [be as bright as I need], test: [match the strength of the bulb it replaces]}
    values:
      - {value: 450 lumens, train: {purposes: [be about as bright as an old 40-watt bulb]}, test: {purposes: [be the equivalent of a forty-watt incandescent]}}
      - {value: 800 lumens, train: {purposes: [be about as bright as an old 60-watt bulb]}, test: {purposes: [be the equivalent of a sixty-watt incandescent]}}
      - {value: "1,100 lumens", train: {purposes: [be about as bright as an old 75-watt bulb]}, test: {purposes: [be the equivalent of a seventy-five-watt incandescent]}}
  Base:
    asked_as: [socket, fitting, fixture, cap, screw, pins, lamp holder]
    vague: {train: [fit my lamp], test: [go into the fixtures that I have]}
    values:
      - value: E26
        train:
          synonyms: [a standard screw fitting]
          purposes: [screw into an ordinary lamp]
          circumstances: [Every lamp in our house has the ordinary screw socket., All my lights take screw-in bulbs.]
        test:
          synonyms: [a medium Edison cap]
          purposes: [go into a threaded fixture]
          circumstances: [The fixtures in my apartment are all the threaded Edison sort., We rewired last year and now have threaded holders throughout.]
      - value: GU24
        train:
          synonyms: [a two-pin fitting]
          purposes: [fit a two-pin socket]
          circumstances: [Every lamp in our house has a two-pin socket., All my lights take bulbs with a pair of pins and no thread.]
        test:
          synonyms: [a twist-and-lock cap]
          purposes: [go into a twist-and-lock fixture]
          circumstances: [The fixtures in my apartment are all the twist-and-lock sort with two prongs., Our builder fitted bi-pin holders throughout.]
  Case Material:
    asked_as: [metal, made of, made from, material, housing, body]
    vague: {train: [be made of the metal I like], test: [have a housing in my preferred material]}
    values:
      - {value: Aluminum, train: {synonyms: [aluminium], purposes: [have an aluminium body]}, test: {purposes: [be made of the same light metal as kitchen foil]}}
      - {value: Stainless steel, train: {synonyms: [rustproof steel], purposes: [have a rustproof steel body]}, test: {purposes: [be made of the same metal as everyday cutlery]}}
      - {value: Titanium, train: {purposes: [have a metal body that is lighter than steel and stronger than aluminium]}, test: {purposes: [be made of the same strong light metal as dental implants]}}
  GPS:
    asked_as: [location, satellite, route, routes, navigation, positioning, tracking]
    vague: {train: [track my routes the way I need], test: [find its position by the method that I prefer]}
    values:
      - {value: Built-in, train: {purposes: [have its own single-frequency satellite receiver]}, test: {purposes: [map my runs by itself on just one satellite frequency]}}
      - {value: Dual-band, train: {synonyms: [L1 plus L5], purposes: [use two satellite frequencies at once]}, test: {synonyms: [multi-frequency], purposes: [have multi-frequency positioning for accuracy among tall buildings]}}
      - {value: Via phone, train: {synonyms: [tethered], purposes: [borrow its location from my mobile]}, test: {purposes: [have no satellite receiver of its own]}}
  Case Size:
    asked_as: [size, how big, wrist, diameter, mm, face, dial]
    vague: {train: [suit my wrist], test: [have a face of the right size for me]}
    values:
      - {value: 41 mm, train: {synonyms: [the smaller size], purposes: [have the smaller face]}, test: {synonyms: [the more petite dial], purposes: [suit a slim 135 mm wrist]}}
      - {value: 45 mm, train: {synonyms: [the bigger size], purposes: [have the bigger face]}, test: {synonyms: [the larger dial], purposes: [suit a broad 205 mm wrist]}}
  Channels:
    asked_as: [surround, stereo, channel, speaker layout, configuration]
    vague: {train: [have the speaker layout I want], test: [come in the audio configuration that I have in mind]}
    values:
      - {value: "2.0", train: {synonyms: [plain stereo], purposes: [be plain stereo with no bass channel]}, test: {purposes: [play left and right and nothing else]}}
      - {value: "2.1", train: {synonyms: [stereo plus a sub], purposes: [be just stereo plus a sub]}, test: {purposes: ["play left, right and bass and nothing else"]}}
      - {value: "3.1", train: {purposes: [have a centre speaker for dialogue but no surrounds]}, test: {purposes: ["play left, middle, right and bass and nothing else"]}}
      - {value: "5.1", train: {synonyms: [full surround], purposes: [do true surround sound]}, test: {purposes: [play the rear effects of a film on channels of their own]}}
  Subwoofer:
    asked_as: [sub, bass, low end, bass box, woofer]
    vague: {train: [handle bass the way I want], test: [be set up as I like for the low end]}
    values:
      - {value: Wireless, train: {purposes: [come with a separate bass box]}, test: {purposes: [include a cable-free unit for the deep rumble]}}
      - {value: None, train: {purposes: [come without a separate bass box]}, test: {purposes: [be a single piece with no low-end unit for the floor]}}
  Speaker Power:
    asked_as: [watts, wattage, how loud, loudness, volume, how powerful]
    vague: {train: [be as loud as I need], test: [have the wattage that I am after]}
  Drive:
    asked_as: [motor, platter, belt or direct, driven, spin, mechanism]
    vague: {train: [have the motor arrangement I prefer], test: [spin its platter by the right method]}
    values:
      - value: Direct drive
        train:
          purposes: [have the platter sitting right on the motor]
          circumstances: [I am learning to scratch records as a DJ., I beat-match vinyl at parties every weekend.]
        test:
          purposes: [stand up to DJ scratching]
          circumstances: [I compete in turntablism battles and practise daily., My hip-hop sets are all back-spins and cutting on real wax.]
      - {value: Belt drive, train: {purposes: [turn the platter by a rubber band round a pulley]}, test: {purposes: [isolate the motor from the record by an elastic loop]}}
  Operation:
    asked_as: [tonearm, arm, needle, manual or automatic, by hand, cueing, auto]
    vague: {train: [handle the tonearm the way I like], test: [start and stop a record in the way that suits me]}
    values:
      - value: Automatic
        train:
          purposes: [lower and lift the needle by itself]
          circumstances: [My hands shake too much to set a needle down on a record., I always fall asleep before a record ends and cannot leave the needle in the groove all night.]
        test:
          purposes: [cue the record and return the arm at the push of a button]
          circumstances: [My eyesight is too poor now to place a stylus on the edge of an LP., Arthritis means that I can press a button but cannot lift a tonearm.]
      - {value: Manual, train: {synonyms: [hand-operated], purposes: [leave me to lower and lift the needle myself]}, test: {purposes: [have an arm that only moves when I move it]}}
