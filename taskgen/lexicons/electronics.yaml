# People's words for the goods of electronics. The schema is in ../lexicon.py.
occasion: move
compatibility:
  - {accessory: Phone Case, accessory_attribute: Phone Size, device: Phone, device_attribute: Screen Size}
types:
  Action Camera: {train: [helmet cam], test: [sports cam, action cam]}
  Cable: {train: [cord], test: [lead]}
  Camera: {train: [digital camera], test: [stills camera]}
  Charger: {train: [device charger], test: []}
  Drone: {train: [quadcopter], test: [camera drone]}
  Earbuds: {train: [pair of buds], test: [set of earphones]}
  Game Controller: {train: [gamepad], test: [joypad]}
  Headphones: {train: [headset], test: []}
  Keyboard: {train: [computer keyboard], test: [PC keyboard]}
  Laptop: {train: [notebook computer], test: [notebook PC]}
  Microphone: {train: [mic], test: [recording mic]}
  Monitor: {train: [computer screen], test: [PC display]}
  Mouse: {train: [computer mouse], test: [PC mouse]}
  Phone: {train: [mobile, smartphone], test: [handset, cellphone]}
  Phone Case: {train: [phone cover], test: [mobile cover, cellphone case]}
  Power Bank: {train: [battery pack], test: [portable battery]}
  Projector: {train: [movie projector], test: [video projector]}
  Router: {train: [wifi router], test: [broadband hub]}
  SSD: {train: [solid-state drive], test: [external storage drive]}
  Security Camera: {train: [surveillance cam], test: [CCTV camera]}
  Smart Bulb: {train: [smart light], test: [smart lightbulb]}
  Smartwatch: {train: [smart watch], test: []}
  Soundbar: {train: [sound bar], test: [TV speaker bar]}
  Speaker: {train: [loudspeaker], test: [wireless speaker], also: [Soundbar]}
  TV: {train: [television], test: [telly]}
  Tablet: {train: [tablet computer], test: [tablet PC]}
  Turntable: {train: [record player], test: [vinyl deck]}
  Webcam: {train: [web camera], test: [video-call camera]}
attributes:
  Color:
    asked_as: [colour, colors, colours, shade, finish, hue, colorway]
    vague: {train: [be in my favourite colour], test: [match the shade of my other gear]}
    values:
      - {value: Black, also: [Graphite], train: {}, test: {synonyms: [jet black]}}
      - {value: Graphite, also: [Gray], train: {synonyms: [dark grey]}, test: {synonyms: [charcoal, gunmetal]}}
      - {value: Gray, also: [Graphite, Silver], train: {synonyms: [mid grey]}, test: {synonyms: [medium grey]}}
      - {value: Silver, also: [Gray], train: {synonyms: [metallic silver]}, test: {synonyms: [silver-coloured]}}
      - {value: Sand, also: [Gold], train: {synonyms: [beige]}, test: {synonyms: [light tan]}}
      - {value: Gold, also: [Sand, Yellow], train: {synonyms: [golden]}, test: {synonyms: [gold-coloured]}}
      - {value: Blush, train: {synonyms: [pale pink]}, test: {synonyms: [soft rose]}}
      - {value: Red, train: {synonyms: [scarlet]}, test: {synonyms: [crimson, cherry]}}
      - {value: Orange, train: {synonyms: [tangerine]}, test: {}}
      - {value: Yellow, also: [Gold], train: {synonyms: [lemon yellow]}, test: {synonyms: [canary yellow]}}
      - {value: Sage, train: {synonyms: [pale green]}, test: {synonyms: [grey-green]}}
      - {value: Forest, train: {synonyms: [dark green]}, test: {synonyms: [pine green]}}
      - {value: Teal, train: {synonyms: [blue-green]}, test: {synonyms: [deep turquoise]}}
      - {value: Sky Blue, train: {synonyms: [light blue]}, test: {synonyms: [powder blue, baby blue]}}
      - {value: Cobalt, also: [Navy, Sky Blue], train: {synonyms: [bright blue]}, test: {synonyms: [royal blue]}}
      - {value: Navy, also: [Cobalt], train: {synonyms: [dark blue]}, test: {synonyms: [midnight blue]}}
      - {value: Lavender, train: {synonyms: [pale purple]}, test: {synonyms: [lilac]}}
  Video Resolution:
    asked_as: [resolution, video quality, picture quality, how sharp, definition, how detailed, pixels]
    vague: {train: [shoot at the resolution I need], test: [give me the picture quality I want]}
    values:
      - value: 1080p
        also: [2K]
        train: {synonyms: [Full HD], purposes: [record in Full HD at most]}
        test: {synonyms: [FHD], purposes: [be a basic FHD one]}
      - value: 2K
        train: {synonyms: [Quad HD], purposes: [record in Quad HD at most]}
        test: {synonyms: [QHD], purposes: [be a step up from Full HD without going to 4K]}
      - value: 4K
        train: {synonyms: [Ultra HD], purposes: [record in Ultra HD at most]}
        test: {synonyms: [2160p], purposes: [max out at 2160p]}
      - {value: 6K, train: {purposes: [shoot sharper than Ultra HD]}, test: {purposes: [film at a higher resolution than 4K]}}
  Resolution:
    asked_as: [how sharp, sharpness, pixels, definition, picture quality, how detailed]
    vague: {train: [be as sharp as I need], test: [have the right resolution for my setup]}
    values:
      - value: 1080p
        train: {synonyms: [Full HD], purposes: [be plain Full HD]}
        test: {synonyms: [FHD], purposes: [be 1920 x 1080]}
      - {value: 1440p, train: {synonyms: [Quad HD], purposes: [be Quad HD]}, test: {synonyms: [QHD], purposes: [be 2560 x 1440]}}
      - {value: 4K, train: {synonyms: [Ultra HD], purposes: [be Ultra HD]}, test: {synonyms: [2160p], purposes: [be 3840 x 2160]}}
  Frame Rate:
    asked_as: [fps, frames, frames per second, how smooth, smoothness, slow motion]
    vague: {train: [film as smoothly as I need], test: [match the frames per second of my other footage]}
    values:
      - {value: 30 fps, train: {purposes: [shoot 30 frames a second at most]}, test: {purposes: [be the basic 30 fps kind]}}
      - {value: 60 fps, train: {purposes: [film sixty frames a second]}, test: {purposes: [do smooth 60p video]}}
  Water Resistance:
    asked_as: [waterproof, waterproofing, water, wet, rain, splashes, swimming, ip rating, weatherproof]
    vague: {train: [have the right rating against water], test: [come with the level of waterproofing I have in mind]}
    values:
      - value: IP67
        types: [Earbuds, Speaker]
        train: {purposes: [survive being dropped in the pool]}
        test: {purposes: [be sealed against dust and a brief dunking]}
      - value: IPX5
        types: [Earbuds, Speaker]
        train: {purposes: [be rated for water jets but not for going underwater]}
        test: {purposes: ['be hose-proof, but not the submersible kind']}
      - value: IPX4
        types: [Earbuds]
        train: {purposes: [be splash-proof only]}
        test: {purposes: [have only basic sweat protection]}
      - value: IP67
        types: [Phone]
        train: {purposes: [be rated for one metre of water and no deeper]}
        test: {purposes: [be waterproof to about three feet and no deeper]}
      - value: IP68
        types: [Phone]
        train: {purposes: [be rated for water deeper than a metre]}
        test: {purposes: [be waterproof down to five feet]}
      - value: IP65
        types: [SSD]
        train: {purposes: [shrug off rain and dust]}
        test: {purposes: [survive getting splashed on a field trip]}
      - value: IP65
        types: [Security Camera]
        train: {purposes: [stay outside in the rain]}
        test: {purposes: [cope with all weathers on an exposed garden wall]}
      - {value: 10 ATM, train: {purposes: [be water resistant to 100 metres]}, test: {purposes: [be good to 330 feet underwater]}}
      - value: 5 ATM
        also: [10 ATM]
        train: {purposes: [be water resistant to 50 metres]}
        test: {purposes: [be good to 165 feet underwater]}
  Field of View:
    asked_as: [how wide, angle, wide angle, degrees, fov, in the shot, viewing angle]
    vague: {train: [have the lens angle I need], test: [fit the right amount in the shot]}
  Stabilization:
    asked_as: [stabilisation, stabilizer, shake, shaky, steady, steadying, ibis]
    vague: {train: [have the kind of stabilisation I like], test: [handle camera shake the way I want]}
    values:
      - value: Optical
        also: [In-body]
        train: {purposes: [have stabilisation in the lens]}
        test: {synonyms: [OIS], purposes: [have lens-based OIS]}
      - value: Electronic
        train: {synonyms: [digital], purposes: [smooth out shake in software]}
        test: {synonyms: [EIS], purposes: [steady the picture digitally]}
      - value: In-body
        train: {synonyms: [sensor-shift], purposes: [cancel shake by shifting its sensor]}
        test: {synonyms: [IBIS], purposes: [have IBIS]}
      - value: 3-axis gimbal
        train: {purposes: [have a gimbal]}
        test: {purposes: [keep the shot steady with a mechanical gimbal]}
  Batteries:
    asked_as: [how many batteries, spare, spares, extra battery, battery, power packs]
    vague: {train: [come with the right number of batteries], test: [include as many batteries as I'll need]}
    values:
      - value: 1 Battery
        train: {synonyms: [just the one battery], purposes: [come with no spare battery]}
        test: {purposes: [include only one battery]}
      - value: 2 Batteries
        train: {synonyms: [one battery plus a spare], purposes: [come with a battery and a single spare]}
        test: {purposes: [include two batteries in total]}
      - value: 3 Batteries
        train: {synonyms: [one battery plus two spares], purposes: [come with a battery and two spares]}
        test: {purposes: [include three batteries in total]}
  Connectors:
    asked_as: [plugs, ends, each end, ports, sockets, plug into, connecting, connector]
    vague: {train: [have the right plugs on its ends], test: [fit the two things I'm connecting]}
    values:
      - value: USB-C to USB-C
        train: {purposes: [have a Type-C plug at both ends]}
        test: {purposes: [connect my USB-C phone to a USB-C charger]}
      - value: USB-C to HDMI
        train: {purposes: [run from my laptop's Type-C port to the TV]}
        test: {purposes: [hook my USB-C tablet up to a television]}
      - value: HDMI to HDMI
        train: {purposes: [link a Blu-ray player to the TV]}
        test: {purposes: [go from my set-top box to the television]}
  Power Rating:
    asked_as: [watts, wattage, how much power, charging speed, how fast it charges, charging]
    vague: {train: [be rated for the wattage I need], test: [carry the right amount of power for my gear]}
    values:
      - value: 240W
        train: {purposes: [carry the full 140 watts that my laptop draws]}
        test: {purposes: [keep up with a 180-watt charger]}
      - value: 100W
        also: [240W]
        train: {purposes: [carry the full 90 watts that my laptop draws]}
        test: {purposes: [keep up with a 96-watt charger]}
  Data Speed:
    asked_as: [transfer, transfers, data, files, gbps, mbps, bandwidth]
    vague: {train: [move files at the speed I need], test: [transfer data fast enough for what I do]}
    values:
      - value: 10 Gbps
        train: {purposes: [move files faster than USB 2.0 allows]}
        test: {purposes: [keep up with a drive that reads about a gigabyte a second]}
      - value: 480 Mbps
        train: {synonyms: [USB 2.0 speed], purposes: [be plain USB 2.0 for data]}
        test: {purposes: [only do basic USB 2 transfer speeds]}
  Jacket:
    asked_as: [material, covering, sheath, outer, coating, sleeve, made of]
    vague: {train: [have the outer covering I like], test: [have the kind of coating I prefer]}
    values:
      - value: PVC
        train: {synonyms: [plain plastic], purposes: [have an ordinary plastic coating]}
        test: {synonyms: [vinyl], purposes: [have a regular vinyl coating]}
      - value: Silicone
        train: {synonyms: [soft rubber], purposes: [have a soft rubber coating]}
        test: {purposes: ['have that soft, rubbery finish']}
      - value: Braided nylon
        train: {synonyms: [woven fabric], purposes: [have a woven fabric covering]}
        test: {synonyms: [braided], purposes: [be the braided kind]}
  Length:
    asked_as: [how long, long, reach, feet, metres, meters, how far, distance]
    vague: {train: [be the right length for my setup], test: [reach just as far as I need]}
    values:
      - {value: 1.5 ft, train: {purposes: [be 18 inches long]}, test: {purposes: [be shorter than two feet]}}
      - {value: 3 ft, train: {purposes: [be about a yard long]}, test: {purposes: [measure just under a metre]}}
      - {value: 6 ft, train: {purposes: [be about 1.8 metres long]}, test: {purposes: [measure a little under two metres]}}
      - {value: 10 ft, train: {purposes: [be ten feet long]}, test: {purposes: [measure about three metres]}}
      - {value: 15 ft, train: {purposes: [be five yards long]}, test: {purposes: [reach a socket four metres away]}}
  Video Support:
    asked_as: [resolution, video, picture, display, screen, signal]
    vague: {train: [be rated for the picture my screen takes], test: [suit the resolution of my TV]}
    values:
      - {value: 8K at 60 Hz, train: {purposes: [handle more than 4K]}, test: {purposes: [run my 8K TV at full resolution]}}
      - {value: 4K at 60 Hz, train: {purposes: [top out at Ultra HD]}, test: {purposes: [be rated for 4K but not 8K]}}
  Sensor:
    asked_as: [sensor size, imaging chip, format, crop, low light, how big a sensor]
    vague: {train: [have the sensor size I'm after], test: [have the sensor format I shoot with]}
    values:
      - {value: Full-frame, train: {purposes: [have a 35 mm sensor]}, test: {purposes: [have no crop factor]}}
      - value: APS-C
        train: {synonyms: [crop sensor], purposes: [have a 1.5x crop sensor]}
        test: {purposes: [be a crop-sensor model]}
  Optical Zoom:
    asked_as: [zoom, magnification, reach, how close, telephoto, far away]
    vague: {train: [have the zoom range I need], test: [zoom in as far as I want]}
    values:
      - {value: 3x, train: {purposes: [zoom three times and no further]}, test: {purposes: [have a 3x lens]}}
      - {value: 5x, train: {purposes: [zoom five times and no further]}, test: {purposes: [have a 5x lens]}}
      - {value: 10x, train: {purposes: [zoom in ten times]}, test: {purposes: [have a 10x lens]}}
  Megapixels:
    asked_as: [mp, megapixel, photo resolution, stills, pixel count, print size]
    vague: {train: [have the pixel count I need for photos], test: [take photos at the size I work with]}
    values:
      - {value: 40 MP, train: {purposes: [take 40-megapixel photos]}, test: {purposes: [have more than 35 megapixels]}}
  Kit:
    asked_as: [lens, lenses, bundle, package, in the box, glass]
    vague: {train: [come in the right bundle for me], test: [have just what I need in the box]}
    values:
      - value: Body Only
        train: {synonyms: [no lens], purposes: [come without a lens]}
        test: {synonyms: [just the body], purposes: ['be just the body, as I have my own lenses']}
      - value: With Zoom Lens
        train: {synonyms: [the one-lens bundle], purposes: [come with exactly one lens]}
        test: {purposes: [include just the zoom lens]}
      - value: With Two Lenses
        train: {synonyms: [the twin-lens bundle], purposes: [come with a pair of lenses]}
        test: {purposes: [include a second lens]}
  Power Output:
    asked_as: [watts, wattage, how powerful, charging speed, how fast, how much power, fast charging]
    vague: {train: [put out the wattage I need], test: [deliver the right power for my device]}
    values:
      - value: 140W
        train: {purposes: [charge a 120-watt laptop at full speed]}
        test: {purposes: [keep up with a workstation that draws 130 watts]}
      - value: 100W
        also: [140W]
        train: {purposes: [charge a 90-watt laptop at full speed]}
        test: {purposes: [keep up with a computer that draws 96 watts]}
      - value: 65W
        also: [100W, 140W]
        train: {purposes: [charge a 60-watt laptop at full speed]}
        test: {purposes: [keep up with a computer that draws 61 watts]}
  Design:
    asked_as: [style, form factor, shape, upright, flat, wired or wireless, form]
    vague: {train: [be the style of charger I like], test: [come in the shape that suits where I'll put it]}
    values:
      - value: Stand
        train: {synonyms: [an upright dock], purposes: [hold my phone upright while it charges]}
        test: {synonyms: [a cradle], purposes: [prop my phone up so I can see the screen]}
      - value: Pad
        train: {synonyms: [a flat mat], purposes: [charge my phone lying flat on top of it]}
        test: {synonyms: [a charging mat], purposes: [be the flat kind I just lay my phone on]}
      - value: Wall plug
        train: {synonyms: [a charging brick], purposes: [be a brick that goes straight into the socket]}
        test: {synonyms: [a wall adapter], purposes: [plug directly into the outlet]}
  Magnetic:
    asked_as: [magnet, magnets, snap on, snap, attach, magnetically]
    vague: {train: [suit how I feel about magnets], test: [match my preference on magnets]}
    values:
      - value: 'Yes'
        types: [Charger]
        train: {purposes: [snap onto the back of my phone]}
        test: {purposes: [hold my phone in place with magnets]}
      - value: 'Yes'
        types: [Phone Case]
        train:
          purposes: [snap onto my magnet car mount]
          circumstances:
            - I use a magnetic car mount every day.
            - I keep my cards in one of those magnetic wallets on the back of my phone.
        test:
          purposes: [stick to my magnetic dock]
          circumstances: [My bedside dock holds the phone up with magnets., I film with a magnetic tripod mount.]
      - value: 'No'
        types: [Charger]
        train: {purposes: [charge wirelessly but have no magnets in it]}
        test: {purposes: [be a wireless one without magnets]}
      - value: 'No'
        types: [Phone Case]
        train:
          purposes: [have no magnets in it]
          circumstances:
            - I have a pacemaker and my cardiologist told me to avoid any accessory with magnets in it.
            - My husband has an implanted defibrillator so we keep gadgets with magnets out of the house.
        test:
          purposes: [be magnet-free]
          circumstances:
            - 'My daughter has a programmable shunt, so we avoid anything with magnets.'
            - I have a heart implant and was told to stay away from magnets.
  Ports:
    asked_as: [sockets, outputs, how many devices, at once, usb, port, how many cables]
    vague: {train: [have the right sockets for my cables], test: [have the right ports for my devices]}
    values:
      - {value: 1 USB-C, train: {purposes: [have just one port]}, test: {purposes: [be a single-port one]}}
      - {value: 2 USB-C, train: {purposes: [have exactly two ports]}, test: {purposes: [have two Type-C ports and no others]}}
      - value: 2 USB-C and 1 USB-A
        train:
          purposes: [charge three things by cable at once]
          circumstances: [My hearing aids only charge with an old-style USB-A cable and I don't have an adapter.]
        test:
          purposes: [take an old-style rectangular USB plug]
          circumstances: ['I need to charge my glucose reader too, and its cable has the old rectangular USB plug.']
  Flight Time:
    asked_as: [minutes, how long, in the air, airtime, endurance, stay up]
    vague: {train: [stay up for as long as I need], test: [fly long enough for my shoots]}
    values:
      - value: 45 minutes
        train: {purposes: [stay up for three quarters of an hour]}
        test: {purposes: [fly for at least 40 minutes on one battery]}
      - value: 34 minutes
        train: {purposes: [stay up for just over half an hour]}
        test: {purposes: [fly for 30 to 40 minutes on a charge]}
      - value: 25 minutes
        train: {purposes: [stay up for a little under half an hour]}
        test: {purposes: [fly for 20 to 30 minutes on a charge]}
  Obstacle Sensing:
    asked_as: [obstacles, avoidance, collision, crash, crashing, detection, detect]
    vague: {train: [have the collision avoidance I need], test: [detect obstacles the way I need it to]}
    values:
      - value: All directions
        train: {synonyms: [omnidirectional], purposes: [detect obstacles on every side]}
        test: {synonyms: [360-degree], purposes: [avoid trees even when it flies sideways]}
      - value: Front and rear
        train: {purposes: [detect obstacles ahead and behind but not to the sides]}
        test: {purposes: [have collision sensors at the front and back only]}
      - {value: Downward, train: {purposes: [only sense what's below it]}, test: {purposes: [have just the ground sensor]}}
  Fit:
    asked_as: [style, sit, wear, ears, ear, shape, worn]
    vague: {train: [sit on my ears the way I like], test: [be the style I find comfortable to wear]}
    values:
      - value: Ear hook
        also: [Open-ear]
        train: {purposes: [loop around the back of my ears]}
        test: {purposes: [hook over my ears so it stays put]}
      - value: In-ear
        train: {purposes: ['go in my ears, with no hooks']}
        test: {purposes: [be the regular kind with ear tips and no hooks]}
      - value: Open-ear
        train:
          purposes: [leave my ear canals unblocked]
          circumstances:
            - My doctor told me never to put anything in my ear canals again.
            - I get an infection whenever something plugs my ears.
        test:
          purposes: [rest outside my ears with no tips to push in]
          circumstances:
            - I wear hearing aids all day and they fill both ears completely.
            - Since my eardrum surgery I'm not allowed to insert anything on either side.
      - value: Over-ear
        train:
          purposes: [enclose my ears completely]
          circumstances: [I have cartilage piercings and can't bear anything pressing on my ears.]
        test:
          synonyms: [around-ear]
          purposes: [have big cushions that go right around the ears]
          circumstances: [My ears get really sore if anything rests on them.]
      - value: On-ear
        train: {purposes: [sit on my ears rather than around them]}
        test: {purposes: [have small pads that sit on top of the ears]}
  Battery Life:
    asked_as: [battery, runtime, between charges, how long it lasts, on a charge, recharge, unplugged]
    vague: {train: [last as long as I need between charges], test: [have enough battery for how I use it]}
    values:
      - value: 20 hours
        types: [Laptop]
        train: {purposes: [last an eighteen-hour flight without a charge]}
        test: {purposes: [go at least 18 hours unplugged]}
      - value: 15 hours
        types: [Tablet]
        train: {purposes: [last a fourteen-hour flight without a charge]}
        test: {purposes: [go at least 14 hours unplugged]}
      - value: 12 hours
        types: [Earbuds]
        train: {purposes: [last an eleven-hour flight without going back in the case]}
        test: {purposes: [play for 11 hours straight]}
      - value: 24 hours
        types: [Speaker]
        train: {purposes: [play for a full day and night on one charge]}
        test: {purposes: [keep going for 24 hours unplugged]}
      - value: 30 hours
        types: [Phone]
        train: {purposes: [last more than 24 hours on a charge]}
        test: {purposes: [give me at least 28 hours of battery]}
      - value: 40 hours
        types: [Game Controller]
        train: {purposes: [last at least 36 hours on a charge]}
        test: {purposes: [give me 40 hours of play between charges]}
      - value: 60 hours
        types: [Headphones]
        train: {purposes: [play for at least 50 hours on a charge]}
        test: {purposes: [get me through five ten-hour shifts without charging]}
      - value: 3 days
        train: {purposes: [be rated for about 72 hours on a charge]}
        test: {purposes: [need charging about every three days]}
      - {value: 7 days, train: {purposes: [be rated for one week on a charge]}, test: {purposes: [need charging about once a week]}}
      - value: 14 days
        train: {purposes: [last two weeks on a charge]}
        test: {purposes: [get through a fortnight away with no charger]}
      - value: 2 months
        train: {purposes: [be rated for about sixty days on a charge]}
        test: {purposes: [need charging about every two months]}
      - value: 4 months
        train: {purposes: [be rated for about 120 days on a charge]}
        test: {purposes: [need charging about every four months]}
      - {value: 6 months, train: {purposes: [last half a year on a charge]}, test: {purposes: [need topping up only twice a year]}}
  Connection:
    is_broad: true
    asked_as: [connect, connects, connectivity, wired, wireless, plug into, hook up, pair with, inputs]
    vague: {train: [connect to the equipment I have], test: [hook up to my setup]}
    values:
      - value: USB-C
        types: [Game Controller, Keyboard, Mouse]
        train: {synonyms: [wired], purposes: [be a wired-only model], circumstances: [Wireless devices are banned where I work.]}
        test:
          synonyms: [corded]
          purposes: ['be corded, with no wireless at all']
          circumstances: [This is for a secure lab where nothing wireless is allowed.]
      - value: Bluetooth and 2.4 GHz
        train:
          purposes: [work wirelessly through its own USB dongle]
          circumstances: [My computer has no Bluetooth and sits too far from my chair for any cable.]
        test:
          purposes: [come with a little plug-in receiver]
          circumstances: ['I use my PC from bed, too far for a cord, and its Bluetooth is broken.']
      - value: Bluetooth
        types: [Game Controller, Keyboard, Mouse]
        train: {purposes: [be wireless with no dongle option]}
        test: {purposes: ['be cordless, without one of those USB receivers']}
      - value: 3.5 mm
        train: {synonyms: [wired only], purposes: [be wired only]}
        test: {synonyms: [corded only], purposes: ['just plug into the headphone jack, with no wireless']}
      - value: Bluetooth and 3.5 mm
        train:
          purposes: [work both wirelessly and on a cable]
          circumstances:
            - My phone has no headphone jack and I hate adapters.
            - 'I listen in the workshop, where dangling wires aren''t safe.'
        test:
          purposes: [pair with my phone wirelessly]
          circumstances: [Cords keep getting caught on my wheelchair., I play all my music from my smartwatch.]
      - value: XLR
        train:
          purposes: [plug into the three-pin input of my mixer]
          circumstances:
            - I record everything through an analogue mixer with three-pin inputs.
            - My audio interface takes only three-pin balanced leads and all my recording goes through it.
        test:
          purposes: [connect to a studio preamp by a balanced lead]
          circumstances:
            - I sing through a PA that only takes three-pin mic leads.
            - All my vocals go into a rack preamp and there's no computer in my studio.
      - value: USB-C
        types: [Microphone]
        train:
          purposes: [plug straight into my laptop]
          circumstances:
            - I record on a laptop and have no mixer or audio interface.
            - My whole podcast setup is one computer and I have no room for extra boxes.
        test:
          purposes: [work with a computer without an audio interface]
          circumstances:
            - I do my voice-overs on a tablet that only has a charging port.
            - I stream from my PC and don't own a preamp or interface.
      - value: HDMI and USB-C
        train:
          purposes: [take video over Type-C]
          circumstances: [My laptop has only Type-C ports and I refuse to use adapters or converter cables.]
        test:
          purposes: [connect to my laptop with just a USB-C cable]
          circumstances: [The only video cable at my desk is USB-C and I can't change it.]
      - value: HDMI and DisplayPort
        train:
          purposes: [have a DP input for my graphics card]
          circumstances: [My graphics card has only DP outputs and I refuse to use adapters or converter cables.]
        test:
          purposes: [take a DisplayPort cable]
          circumstances: [The only video cable at my desk is DisplayPort and I can't change it.]
      - value: Wi-Fi
        types: [Smart Bulb]
        train: {purposes: [join my home network]}
        test: {purposes: [talk directly to my router]}
      - value: Bluetooth
        types: [Smart Bulb]
        train: {purposes: [pair straight to my phone with no network involved]}
        test: {purposes: [work in a cabin that has no router]}
      - {value: Bluetooth and Wi-Fi, train: {purposes: [stream over my home network]}, test: {purposes: [connect to our wifi]}}
      - value: Bluetooth
        types: [Soundbar, Speaker]
        train: {purposes: [pair with my phone but have no wifi]}
        test: {purposes: [be Bluetooth only]}
      - value: RCA and Bluetooth
        train:
          purposes: [play through my wireless speaker]
          circumstances:
            - My only speaker is wireless and has no input sockets.
            - I do all my listening on cordless earbuds and own no speakers.
        test:
          purposes: [send the sound to cordless headphones]
          circumstances:
            - I listen to everything through my Bluetooth hearing aids.
            - The sound system in our flat only takes Bluetooth.
      - value: RCA and USB
        train:
          purposes: [plug straight into my computer to digitise records]
          circumstances: [I'm copying my late father's records onto a laptop that has no audio input.]
        test:
          purposes: [let me rip my LPs straight to a laptop]
          circumstances: [I have promised to turn our choir's old LPs into files and my PC has no line-in or interface.]
      - value: RCA
        train: {purposes: [have analogue outputs and nothing else]}
        test: {purposes: [offer only the red and white phono sockets]}
  Noise Control:
    asked_as: [noise, anc, cancelling, cancellation, block out, outside sound, background sound, surroundings]
    vague: {train: [handle outside noise the way I like], test: [deal with background noise how I want]}
    values:
      - value: Adaptive canceling
        train: {purposes: [adjust its ANC to my surroundings by itself]}
        test: {purposes: [change its noise cancelling automatically depending on where I am]}
      - value: Active canceling
        train: {synonyms: [standard ANC], purposes: [have standard ANC that doesn't adjust itself]}
        test: {purposes: ['have regular noise cancelling, not the adaptive kind']}
      - value: Passive isolation
        train: {purposes: ['block noise with just a good seal, no ANC']}
        test: {purposes: [muffle outside noise without any electronic cancelling]}
      - value: None
        train: {purposes: [do nothing to block outside sound]}
        test: {purposes: ['let me hear everything around me, with no isolation at all']}
  Thumbsticks:
    asked_as: [sticks, joysticks, analog sticks, drift, stick]
    vague: {train: [have the sort of sticks I prefer], test: [have the type of joysticks I want]}
    values:
      - value: Hall effect
        train: {synonyms: [magnetic sticks], purposes: [have magnetic sticks that resist drift]}
        test: {purposes: [have those drift-proof magnetic joysticks]}
      - value: Standard
        train: {synonyms: [ordinary sticks], purposes: [have ordinary non-magnetic sticks]}
        test: {purposes: ['have regular joysticks, not Hall effect']}
  Rear Buttons:
    asked_as: [paddles, back buttons, extra buttons, underside, on the back]
    vague: {train: [have the paddle setup I like], test: [have the back buttons how I like them]}
    values:
      - {value: '2', train: {purposes: [have just two back paddles]}, test: {purposes: [have one paddle on each side at the back]}}
      - {value: '4', train: {purposes: [have four back paddles]}, test: {purposes: [have two paddles on each side at the back]}}
      - value: None
        train: {purposes: [have no back paddles]}
        test: {purposes: [have no buttons on the back to press by accident]}
  Earcup:
    asked_as: [open or closed, cups, earcups, leak, leakage, soundstage, backs]
    vague: {train: [have the cup design I prefer], test: [have the right kind of earcups for where I listen]}
    values:
      - value: Closed-back
        train:
          synonyms: [sealed]
          purposes: [keep my music from leaking out]
          circumstances:
            - 'I mostly listen in the library, so sound can''t leak out.'
            - I listen next to a baby who wakes at the slightest sound.
        test:
          purposes: [be sealed so nothing bleeds into my vocal mic]
          circumstances:
            - I track vocals to a click and none of it can spill into the mic.
            - I transcribe confidential interviews in a shared office where nobody else may overhear them.
      - value: Open-back
        train: {synonyms: [vented], purposes: [have vented cups for a spacious sound]}
        test: {purposes: [have open cups that let the sound breathe]}
  Impedance:
    asked_as: [ohms, ohm, amp, amplifier, drive, resistance]
    vague: {train: [suit what I'm plugging it into], test: [be a good match for my amp]}
    values:
      - value: 32 ohms
        train: {purposes: ['be low impedance, under 50 ohms']}
        test: {purposes: [be no more than 40 ohms so my player can drive it]}
      - value: 80 ohms
        train: {purposes: [be between 50 and 100 ohms]}
        test: {purposes: [suit an amp made for loads of 60 to 120 ohms]}
      - value: 250 ohms
        train: {purposes: ['be high impedance, over 200 ohms']}
        test: {purposes: ['suit my tube amp, which needs 150 ohms or more']}
  Layout:
    asked_as: [size, numpad, number pad, how big, form factor, how many keys]
    vague: {train: [be the size I like to type on], test: [have the layout I'm used to]}
    values:
      - value: Full-size
        train:
          purposes: [have a number pad]
          circumstances:
            - I'm a bookkeeper and enter figures on the number pad all day.
            - I type accented letters with Alt codes and they only work from a number pad.
        test:
          purposes: [include the numpad]
          circumstances:
            - My job is ten-key data entry.
            - My screen reader is driven from the numeric keypad and I can't work without it.
      - value: Tenkeyless
        train: {synonyms: [TKL], purposes: [drop the number pad but keep everything else]}
        test: {synonyms: [80 percent], purposes: [be an 80 percent board]}
      - {value: Compact, train: {purposes: [be smaller than a TKL]}, test: {purposes: [take up less desk space than a tenkeyless]}}
  Backlight:
    asked_as: [lighting, lit, light up, illuminated, glow, backlit, leds]
    vague: {train: [have the lighting the way I like it], test: [match my taste in key lighting]}
    values:
      - value: RGB
        train: {synonyms: [multicoloured lighting], purposes: [light up in any colour]}
        test: {purposes: [glow in rainbow effects]}
      - {value: White, train: {purposes: [light up in one plain colour only]}, test: {purposes: ['be backlit, but not RGB']}}
      - value: None
        train: {synonyms: [unlit], purposes: [have no lighting at all]}
        test: {purposes: [come without backlit keys]}
  Key Type:
    asked_as: [mechanism, mechanical or, keys, key travel, low profile, membrane]
    vague: {train: [have the key mechanism I like], test: [be built with the sort of keys I'm used to]}
    values:
      - {value: Mechanical, train: {purposes: [have proper mechanical switches]}, test: {purposes: [be a proper mech board]}}
      - value: Scissor
        train: {synonyms: [laptop-style], purposes: [have flat laptop-style keys]}
        test: {synonyms: [chiclet-style], purposes: [feel like typing on a laptop]}
  Switch Type:
    asked_as: [switches, switch, feel, how loud, bump, click, feedback]
    vague: {train: [have the switches I like], test: [feel the way I like when I type]}
    values:
      - value: Tactile
        train: {synonyms: [browns], purposes: [give a bump on each press without the loud click]}
        test: {purposes: [have a bump I can feel without being noisy]}
      - value: Clicky
        train: {synonyms: [blues], purposes: [make a proper click when I type]}
        test: {purposes: [clack loudly like a typewriter]}
      - value: Linear
        train: {synonyms: [reds], purposes: [press smoothly with no bump]}
        test: {purposes: [feel smooth all the way down]}
  Memory:
    asked_as: [ram, how much ram, multitasking, gigs of ram, working memory]
    vague: {train: [have the amount of RAM I need], test: [have the right amount of RAM for my software]}
    values:
      - {value: 6 GB, train: {synonyms: [six gigs of RAM]}, test: {purposes: [have 6 gigs of RAM]}}
      - {value: 8 GB, train: {synonyms: [eight gigs of RAM]}, test: {purposes: [come with 8 gigs of RAM]}}
      - {value: 12 GB, train: {synonyms: [twelve gigs of RAM]}, test: {purposes: [have 12 gigs of RAM]}}
      - {value: 16 GB, train: {synonyms: [sixteen gigs of RAM]}, test: {purposes: [come with 16 gigs of RAM]}}
      - {value: 32 GB, train: {synonyms: [thirty-two gigs of RAM]}, test: {purposes: [have 32 gigs of RAM]}}
      - value: 64 GB
        train: {purposes: [hold a 50 GB dataset in RAM], circumstances: [The simulations I run every day take 48 GB of RAM.]}
        test:
          purposes: [run virtual machines that take forty gigs of RAM between them]
          circumstances: [My orchestral template loads fifty gigs of samples into RAM whenever I compose.]
  Panel:
    asked_as: [screen technology, display technology, screen type, display type, blacks, contrast]
    vague: {train: [use the screen technology I prefer], test: [have the type of display I want]}
    values:
      - value: OLED
        train: {purposes: [have true blacks from self-lit pixels]}
        test: {purposes: [show perfect blacks with no backlight at all]}
      - {value: Mini-LED, train: {purposes: [have a mini-LED backlight]}, test: {purposes: [be an LCD with mini-LED local dimming]}}
      - {value: Quantum Dot, train: {synonyms: [QLED], purposes: [be a QLED]}, test: {purposes: [have a QLED screen]}}
      - value: LED
        train: {synonyms: [basic LCD], purposes: [be a basic LCD]}
        test: {purposes: ['have a regular LED screen, nothing fancier']}
      - {value: IPS, train: {purposes: [have an IPS screen]}, test: {}}
      - {value: IPS, also: [Mini-LED], train: {}, test: {purposes: [be the kind of LCD with wide viewing angles]}}
      - {value: VA, train: {purposes: [have a VA screen]}, test: {purposes: ['use a VA panel, for the contrast']}}
  Processor:
    asked_as: [cpu, cores, chip, how many cores, processing power]
    vague: {train: [have the CPU I need], test: [have the right number of cores for my work]}
    values:
      - value: 8-core
        train: {synonyms: [octa-core], purposes: [have an octa-core CPU]}
        test: {purposes: [have an eight-core chip]}
      - {value: 12-core, train: {purposes: [have a CPU with 12 cores]}, test: {purposes: [have a twelve-core chip]}}
      - {value: 16-core, train: {purposes: [have more than 12 cores]}, test: {purposes: [have a sixteen-core chip]}}
  Graphics:
    asked_as: [gpu, graphics card, video card, gaming, games, 3d, rendering]
    vague: {train: [have the sort of GPU I need], test: [have the right graphics for my work]}
    values:
      - value: Dedicated
        train:
          synonyms: [a discrete GPU]
          purposes: [have a discrete GPU]
          circumstances:
            - My architecture course uses software that won't start without a discrete GPU.
            - I play the newest big-budget games on high settings wherever I travel.
        test:
          synonyms: [a separate video card]
          purposes: [have a separate video card with its own memory]
          circumstances:
            - I render ray-traced 3D scenes on the road for a living.
            - The tools I work with refuse to run unless the video card has its own VRAM.
      - value: Integrated
        train: {synonyms: [onboard graphics], purposes: [do without a discrete GPU]}
        test: {purposes: [just use built-in graphics]}
  Screen Size:
    asked_as: [how big, how large, inches, diagonal, size, display size]
    vague: {train: [be the size I have in mind], test: [have the right size of display for me]}
    values:
      - {value: 6.1-inch, train: {synonyms: [the smaller size]}, test: {purposes: [have a display under six and a half inches]}}
      - {value: 6.7-inch, train: {synonyms: [the bigger size]}, test: {purposes: [have a display over six and a half inches]}}
      - {value: 8.5-inch, train: {synonyms: [the mini size]}, test: {purposes: [have a display under nine inches]}}
      - {value: 11-inch, train: {synonyms: [the larger size]}, test: {purposes: [have a display over ten inches]}}
      - {value: 24-inch, train: {purposes: [have a 24-inch screen]}, test: {purposes: [be about 61 cm on the diagonal]}}
      - value: 85-inch
        train: {purposes: [have a screen over 80 inches]}
        test: {purposes: [be more than two metres on the diagonal]}
      - {value: 43-inch, train: {purposes: [have a screen under 48 inches]}, test: {purposes: [fit an alcove 105 cm wide]}}
  Storage:
    asked_as: [space, disk, drive, capacity, room for files, how much space, ssd]
    vague: {train: [have the amount of space I need for files], test: [come with the right capacity for my stuff]}
    values:
      - {value: 64 GB, train: {synonyms: [64 gigs]}, test: {purposes: [have under 100 gigs of storage]}}
      - {value: 128 GB, train: {synonyms: [128 gigs]}, test: {purposes: [have 128 gigs of space]}}
      - {value: 256 GB, train: {synonyms: [256 gigs]}, test: {purposes: [have about 250 gigs of space]}}
      - {value: 512 GB, train: {synonyms: [half a terabyte]}, test: {purposes: [have about 500 gigs of storage]}}
      - {value: 1 TB, train: {synonyms: [one terabyte]}, test: {purposes: [have a terabyte of space]}}
      - {value: 2 TB, train: {synonyms: [two terabytes]}, test: {purposes: [hold my 1.5 TB photo library]}}
  Capacity:
    asked_as: [storage, space, how big, terabytes, gigabytes, how much it holds, size]
    vague: {train: [be the right size for my files], test: [hold as much as I need it to]}
    values:
      - {value: 500 GB, train: {synonyms: [half a terabyte]}, test: {purposes: [be the 500-gig size]}}
      - {value: 1 TB, train: {synonyms: [one terabyte]}, test: {purposes: ['hold a terabyte, no more']}}
      - {value: 2 TB, train: {synonyms: [two terabytes]}, test: {purposes: [be the two-terabyte size]}}
      - value: 4 TB
        train: {synonyms: [four terabytes], purposes: [fit a three-terabyte backup]}
        test: {purposes: [hold my 3.5 TB of footage]}
  Refresh Rate:
    asked_as: [hz, hertz, refresh, how smooth, smoothness, motion, frames per second]
    vague: {train: [refresh at the speed I need], test: [be as smooth as I want]}
    values:
      - {value: 60 Hz, train: {purposes: [top out at sixty frames a second]}, test: {purposes: [have a standard 60 hertz screen]}}
      - {value: 90 Hz, train: {purposes: [top out at ninety frames a second]}, test: {purposes: [have a 90 hertz screen]}}
      - {value: 120 Hz, train: {purposes: [top out at 120 frames a second]}, test: {purposes: [run at 120 hertz]}}
      - value: 240 Hz
        train: {purposes: [show more than two hundred frames a second]}
        test: {purposes: [keep up with games at 240 fps]}
  Capsule:
    asked_as: [transducer, element, diaphragm, condenser or dynamic, phantom power, how sensitive]
    vague: {train: [be the type of mic I prefer], test: [be the right kind for what I record]}
    values:
      - {value: Condenser, train: {purposes: [be a condenser mic]}, test: {purposes: [be a studio-style condenser]}}
      - value: Dynamic
        train: {synonyms: [moving-coil], purposes: [be a moving-coil mic]}
        test: {purposes: [be a stage-style dynamic mic]}
  Pickup Pattern:
    asked_as: [polar pattern, polar, directional, directionality, pattern, picks up]
    vague: {train: [have the polar pattern I need], test: [be as directional as I need]}
    values:
      - value: Cardioid
        train: {purposes: [have the standard cardioid pattern]}
        test: {purposes: ['be a regular cardioid, not the tighter kind']}
      - value: Supercardioid
        train: {purposes: [have a tighter pickup than a normal cardioid]}
        test: {purposes: [be more directional than a standard cardioid]}
  Mount:
    asked_as: [stand, arm, mounted, mounting, holder, support]
    vague: {train: [mount the way I need], test: [have a mount that suits my workspace]}
    values:
      - value: Desk stand
        train: {synonyms: [a tabletop base], purposes: [sit on the table on its own base]}
        test: {purposes: [stand on my desk with nothing to clamp]}
      - value: Boom arm
        train: {synonyms: [a swing arm], purposes: [come on an arm that swings out of the way]}
        test: {purposes: [clamp to my desk on an adjustable arm]}
  Shape:
    asked_as: [grip, hand, handed, form, wrist, contour]
    vague: {train: [suit the way I grip], test: [feel right in my hand]}
    values:
      - value: Symmetrical
        train:
          synonyms: [ambidextrous]
          purposes: [work equally well in either hand]
          circumstances:
            - I swap hands at the computer every hour on my physio's orders.
            - I'm right-handed and share a computer with my left-handed wife.
        test:
          purposes: [suit both lefties and righties]
          circumstances:
            - Our front desk PC is used by both lefties and righties.
            - I switch between my left and right hand because of RSI.
      - value: Vertical
        train:
          synonyms: [upright]
          purposes: [hold my hand in a handshake position]
          circumstances: [My physio says my hand must stay in a handshake position at the computer.]
        test:
          purposes: [keep my palm facing sideways instead of down]
          circumstances: [Since I broke my forearm I can't turn my palm to face the desk.]
      - value: Ergonomic
        train: {purposes: ['be contoured for one hand, but not a vertical one']}
        test: {purposes: [be moulded to the hand without being the upright kind]}
  Sensitivity:
    asked_as: [dpi, cpi, tracking, cursor speed, pointer speed, sensor]
    vague: {train: [have the DPI I need], test: [be as sensitive as I like]}
    values:
      - {value: '26,000 DPI', train: {purposes: ['go above 20,000 DPI']}, test: {purposes: [go up to 26K DPI]}}
      - {value: '16,000 DPI', train: {purposes: [top out at 16K DPI]}, test: {purposes: [have a sensor rated at 16K]}}
  Rear Cameras:
    asked_as: [cameras, lenses, camera, photos, how many lenses]
    vague: {train: [have the camera setup I want], test: [have the right number of lenses on the back]}
    values:
      - {value: Single, train: {purposes: [have just one lens on the back]}, test: {purposes: [have only one main camera]}}
      - {value: Dual, train: {purposes: [have exactly two lenses on the back]}, test: {purposes: [have two cameras on the back]}}
      - {value: Triple, train: {purposes: [have three lenses on the back]}, test: {purposes: [have three cameras on the back]}}
  Cellular:
    is_broad: true
    asked_as: [sim, mobile data, data plan, lte, mobile network, carrier]
    vague: {train: [suit how I plan to get online], test: [get online the way I need it to]}
    values:
      - value: 5G
        types: [Tablet]
        train:
          purposes: [get online with its own SIM]
          circumstances:
            - I work online from fields with no Wi-Fi and my phone can't tether.
            - We live on a boat and a spare data SIM is our only way online.
        test:
          purposes: [use mobile data without a hotspot]
          circumstances:
            - 'My employer bans Wi-Fi and hotspots, so every device needs its own data plan.'
            - 'There''s no wifi or hotspot where I''ll be using it, only mobile signal.'
      - value: None
        train: {synonyms: [Wi-Fi only], purposes: [be Wi-Fi only]}
        test: {purposes: [have no SIM or mobile data at all]}
  Material:
    asked_as: [made of, made from, feel, texture, hard or soft]
    vague: {train: [be made of what I like], test: [feel the way I like in the hand]}
    values:
      - value: Polycarbonate
        train: {synonyms: [hard plastic], purposes: [be made of hard plastic]}
        test: {synonyms: [rigid plastic], purposes: [be a hard shell]}
      - value: Leather
        train: {synonyms: [real leather], purposes: [be made of real leather]}
        test: {synonyms: [genuine leather], purposes: [be genuine leather]}
      - value: Silicone
        train: {synonyms: [soft rubber], purposes: [be made of soft rubber]}
        test: {purposes: ['be the soft, rubbery kind']}
      - value: Woven fabric
        train: {synonyms: [cloth], purposes: [be covered in cloth]}
        test: {synonyms: [textile], purposes: [have a fabric finish]}
  Drop Protection:
    asked_as: [drop, drops, fall, falls, rugged, how tough, protective, height]
    vague: {train: [be rated for the drop height I have in mind], test: [be as protective as I need]}
    values:
      - value: 12 ft
        train:
          purposes: [survive a ten-foot fall]
          circumstances: [I work on scaffolding ten feet up and my phone keeps falling off it.]
        test:
          purposes: [survive a three-metre drop]
          circumstances: [I pick fruit from a three-metre ladder and my mobile slips out of my pocket most weeks.]
      - value: 8 ft
        train: {purposes: [be rated for falls of between six and ten feet]}
        test: {purposes: [have a drop rating of about two and a half metres]}
      - value: 4 ft
        train: {purposes: [be rated only for falls of under five feet]}
        test: {purposes: [have a drop rating of a little over one metre]}
  Phone Size:
    asked_as: [which phone, what phone, model, screen size, size, how big, inches, handset]
    vague: {train: [fit my phone], test: [fit the phone I've got]}
    values:
      - value: 6.1-inch
        train:
          synonyms: [the smaller size]
          purposes: [fit a phone with a screen just over six inches]
          circumstances: [My phone has a screen just a hair over six inches., I went for the 6.1 model when I last changed phones.]
        test:
          purposes: [fit a phone with a 15.5 cm display]
          circumstances: [The display on my mobile measures 15.5 cm from corner to corner., My phone's screen is 6.1 inches.]
      - value: 6.7-inch
        train:
          synonyms: [the bigger size]
          purposes: [fit a phone with a screen of nearly seven inches]
          circumstances:
            - My phone is a big one with a screen of nearly seven inches.
            - I went for the 6.7 model when I last changed phones.
        test:
          purposes: [fit a phone with a 17 cm display]
          circumstances: [The display on my mobile measures 17 cm from corner to corner., My phone's screen is 6.7 inches.]
  Battery Capacity:
    asked_as: [mah, capacity, how many charges, how big, how much charge, milliamp]
    vague: {train: [hold the amount of charge I need], test: [have the right capacity for my trips]}
    values:
      - {value: '5,000 mAh', train: {synonyms: [the 5K size]}, test: {purposes: [be a 5K mAh one]}}
      - {value: '10,000 mAh', train: {synonyms: [the 10K size]}, test: {purposes: [be a 10K mAh one]}}
      - {value: '20,000 mAh', train: {synonyms: [the 20K size]}, test: {purposes: [be a 20K mAh one]}}
      - {value: '26,000 mAh', train: {synonyms: [the 26K size]}, test: {purposes: ['hold over 25,000 mAh']}}
  Brightness:
    asked_as: [lumens, how bright, bright, daylight, ambient light, how dark]
    vague: {train: [be the right brightness for my room], test: [put out the lumens I need]}
  Light Source:
    asked_as: [lamp, light engine, laser or led, illumination, bulb]
    vague: {train: [have the kind of lamp I prefer], test: [use the type of light source I want]}
    values:
      - {value: LED, train: {purposes: [use an LED lamp]}, test: {purposes: [be LED rather than laser]}}
      - {value: Laser, train: {purposes: [be a laser model]}, test: {purposes: [use a laser instead of LEDs]}}
  HDMI Ports:
    asked_as: [hdmi, inputs, sockets, how many devices, sources, consoles]
    vague: {train: [have the right number of inputs], test: [have as many HDMI sockets as I need]}
    values:
      - {value: '1', train: {purposes: [have just a single HDMI socket]}, test: {purposes: [have only one HDMI input]}}
      - {value: '2', train: {purposes: [have exactly two HDMI sockets]}, test: {purposes: ['have two HDMI inputs, no more']}}
      - {value: '3', train: {purposes: [have exactly three HDMI sockets]}, test: {purposes: ['have three HDMI inputs, no more']}}
      - value: '4'
        train:
          purposes: [take four HDMI devices at once]
          circumstances: ['We have two consoles, a cable box and a Blu-ray player, and I don''t want an HDMI switch.']
        test:
          purposes: ['have an input each for a console, a streamer, a disc player and a PC']
          circumstances: [I've got four HDMI devices that all need to stay plugged in.]
  Power Source:
    asked_as: [powered, mains, outlet, socket, cordless, rechargeable, plugged in]
    vague: {train: [be powered in the way I need], test: [have a power source that works where I'm putting it]}
    values:
      - value: Battery
        train: {synonyms: [rechargeable], purposes: [work where there is no socket]}
        test: {synonyms: [cordless], purposes: [run far from any outlet]}
      - value: Battery
        types: [Security Camera]
        train: {circumstances: [The gate I worry about at night has no electricity anywhere near it.]}
        test: {circumstances: [Thieves keep visiting our allotment shed and it is half a mile from the nearest outlet.]}
      - value: Battery
        types: [Projector]
        train: {circumstances: [We hold our film nights in a field with no electricity.]}
        test: {circumstances: [I only ever show movies on camping trips where there is nothing to plug into.]}
      - value: Plug-in
        train: {synonyms: [mains-powered], purposes: [run off the mains alone]}
        test: {synonyms: [corded], purposes: [draw from a wall outlet and never need recharging]}
  Wi-Fi Standard:
    asked_as: [generation, standard, version, '802.11', protocol, which wi-fi]
    vague: {train: [be the wireless generation I need], test: [support the same wifi version as my devices]}
    values:
      - {value: Wi-Fi 7, train: {synonyms: [802.11be], purposes: [support 802.11be]}, test: {purposes: [support wifi 7]}}
      - {value: Wi-Fi 6E, train: {purposes: [be 802.11ax with the 6 GHz band]}, test: {purposes: ['support 6E, though not wifi 7']}}
      - {value: Wi-Fi 6, train: {purposes: [be 802.11ax without the 6 GHz band]}, test: {purposes: ['be plain wifi 6, not 6E']}}
  Coverage:
    asked_as: [square feet, range, area, how big, floor space, reach, how large]
    vague: {train: [be rated for the size of my home], test: [cover a place the size of mine]}
    values:
      - value: '2,500 sq ft'
        train: {purposes: ['be rated for at least 2,300 square feet per unit']}
        test: {purposes: [cover 220 square metres with one unit]}
  Ethernet Speed:
    asked_as: [ethernet, wired speed, lan, wan, broadband speed, internet plan, ports]
    vague: {train: [match the speed of my internet plan], test: [have wired sockets as quick as I need]}
    values:
      - value: 2.5 Gbps
        train:
          synonyms: [multi-gig]
          purposes: [keep up with two-gigabit fibre]
          circumstances:
            - We just moved to two-gigabit fibre and I mean to use all of it.
            - I edit video off a network drive that needs multi-gig wired links.
        test:
          purposes: [do more than a gigabit over Ethernet]
          circumstances:
            - Our broadband is 1.6 gig now and I don't want anything slowing it down.
            - My home server needs a 2 Gbps wired link.
      - value: 1 Gbps
        train: {synonyms: [plain gigabit], purposes: [have plain gigabit ports]}
        test: {purposes: [have standard one-gig Ethernet]}
  Mesh:
    asked_as: [nodes, satellites, whole-home, expandable, dead spots, extend]
    vague: {train: [suit how I plan to lay out my network], test: [work with how I want to set up my wifi]}
    values:
      - value: 'Yes'
        train: {purposes: [link up with extra nodes around the house]}
        test: {purposes: [be a whole-home system that I can extend with satellites]}
      - {value: 'No', train: {purposes: ['be a standalone unit, not a mesh system']}, test: {purposes: [be a regular non-mesh one]}}
  Bands:
    asked_as: [band, frequencies, radios, ghz, frequency]
    vague: {train: [have the number of bands I need], test: [use the right frequencies for my devices]}
    values:
      - {value: Tri-band, train: {purposes: [have three bands]}, test: {purposes: [have a third band on top of the usual two]}}
      - {value: Dual-band, train: {purposes: [have just two bands]}, test: {purposes: [do 2.4 and 5 GHz only]}}
  Pack Size:
    asked_as: [pack, how many in, multipack, bundle, per box, units, set of]
    vague: {train: [come in the pack size I need], test: [have the right number in the box]}
    values:
      - value: 1-Pack
        train: {synonyms: [a single], purposes: [be sold singly]}
        test: {synonyms: [one on its own], purposes: [come as just one in the box]}
      - value: 2-Pack
        train: {synonyms: [a pair], purposes: [be sold as a pair]}
        test: {synonyms: [a twin pack], purposes: [come two to a box]}
      - value: 3-Pack
        train: {synonyms: [a set of three], purposes: [be sold as a set of three]}
        test: {synonyms: [a pack of three], purposes: [come three to a box]}
      - value: 4-Pack
        train: {synonyms: [a set of four], purposes: [be sold as a set of four]}
        test: {synonyms: [a pack of four], purposes: [come four to a box]}
  Read Speed:
    asked_as: [how fast, mb/s, transfer speed, throughput, how quick]
    vague: {train: [read at the speed I need], test: [be the right speed for my work]}
    values:
      - value: '1,050 MB/s'
        train: {purposes: [read at about a gigabyte a second]}
        test: {purposes: [have reads of around 1 GB/s]}
      - value: '2,000 MB/s'
        train: {purposes: [read at about two gigabytes a second]}
        test: {purposes: [have reads of around 2 GB/s]}
      - value: '3,100 MB/s'
        train: {purposes: [read at over three gigabytes a second]}
        test: {purposes: [have reads of over 3 GB/s]}
  Encryption:
    asked_as: [encrypted, security, secure, password, confidential, privacy]
    vague: {train: [suit my needs on data security], test: [fit our rules on encryption]}
    values:
      - value: 256-bit AES
        train:
          purposes: [keep my files unreadable if it is stolen]
          circumstances:
            - 'I carry patient records, and the clinic only allows drives with built-in encryption.'
            - My employer bans any drive that a thief could read.
        test:
          purposes: [have hardware encryption]
          circumstances:
            - I'm a solicitor and client files have to go on self-encrypting drives.
            - 'I''m a reporter, so my files have to be unreadable if the drive gets taken.'
      - {value: None, train: {purposes: [have no built-in encryption]}, test: {purposes: [be a plain unencrypted one]}}
  Interface:
    asked_as: [usb version, usb generation, bus, gbps, usb standard, port speed]
    vague: {train: [match the USB version on my computer], test: [use the same USB standard as my machine]}
    values:
      - {value: USB 10 Gbps, train: {synonyms: [USB 3.2 Gen 2x1]}, test: {purposes: [have a 10-gigabit connection]}}
      - {value: USB 20 Gbps, train: {synonyms: [USB 3.2 Gen 2x2]}, test: {purposes: [have a 20-gigabit connection]}}
      - {value: USB4, train: {synonyms: [USB 4]}, test: {purposes: [have a 40-gigabit connection]}}
  Night Vision:
    asked_as: [night, dark, darkness, after dark, low light, nighttime]
    vague: {train: [see in the dark the way I want], test: [give the kind of picture I need at night]}
    values:
      - value: Infrared
        train: {synonyms: [IR], purposes: [see in the dark in black and white]}
        test: {purposes: [use IR at night]}
      - value: Color
        train: {purposes: [record in colour at night]}
        test: {purposes: [show what colour someone's clothes are after dark]}
  Light Color:
    asked_as: [color, colour, colors, colours, color temperature, tone, hue, warm or cool]
    vague: {train: [give the tone of light I like], test: [do the colours I want]}
    values:
      - value: Full color
        train: {synonyms: [RGB], purposes: ['turn red, green or blue']}
        test: {synonyms: [multicolour], purposes: [glow purple for parties]}
      - value: Tunable white
        train: {purposes: [shift between warm and cool but do no other colours]}
        test: {purposes: ['adjust from warm to cool white, without RGB']}
      - value: Warm white
        train: {purposes: ['just give a cosy warm light, with no colour changing']}
        test: {purposes: [be a fixed soft white like an old incandescent]}
  Light Output:
    asked_as: [lumens, brightness, how bright, watt equivalent, wattage]
    vague: {train: [be as bright as I need], test: [match the strength of the bulb it replaces]}
    values:
      - {value: 450 lumens, train: {purposes: [be about as bright as an old 40-watt bulb]}, test: {purposes: [be a 40W equivalent]}}
      - {value: 800 lumens, train: {purposes: [be about as bright as an old 60-watt bulb]}, test: {purposes: [be a 60W equivalent]}}
      - value: '1,100 lumens'
        train: {purposes: [be about as bright as an old 75-watt bulb]}
        test: {purposes: [be a 75W equivalent]}
  Base:
    asked_as: [socket, fitting, fixture, cap, screw, pins, lamp holder]
    vague: {train: [fit my lamp], test: [go into the fixtures I have]}
    values:
      - value: E26
        train:
          synonyms: [a standard screw fitting]
          purposes: [screw into an ordinary lamp]
          circumstances: [Every lamp in our house has the ordinary screw socket., All my lights take screw-in bulbs.]
        test:
          synonyms: [Edison screw]
          purposes: [go in a regular screw socket]
          circumstances:
            - The fixtures in my apartment are all standard Edison screw.
            - We rewired last year and all the fittings are screw-in now.
      - value: GU24
        train:
          synonyms: [a two-pin fitting]
          purposes: [fit a two-pin socket]
          circumstances:
            - Every lamp in our house has a two-pin socket.
            - All my lights take bulbs with a pair of pins and no thread.
        test:
          synonyms: [twist-and-lock]
          purposes: [go into a twist-and-lock fixture]
          circumstances:
            - The fixtures in my apartment are all the twist-and-lock sort with two prongs.
            - Our builder fitted bi-pin holders throughout.
  Case Material:
    asked_as: [metal, made of, made from, material, housing, body]
    vague: {train: [be made of the metal I like], test: [have a case in the material I prefer]}
    values:
      - value: Aluminum
        train: {synonyms: [aluminium], purposes: [have an aluminium body]}
        test: {purposes: [have an aluminium case]}
      - value: Stainless steel
        train: {synonyms: [steel], purposes: [have a steel body]}
        test: {purposes: [have a stainless case]}
      - {value: Titanium, train: {purposes: [have a titanium body]}, test: {purposes: [be made of titanium]}}
  GPS:
    asked_as: [location, satellite, route, routes, navigation, positioning, tracking]
    vague: {train: [track my routes the way I need], test: [have the kind of location tracking I want]}
    values:
      - value: Built-in
        train: {purposes: ['have its own GPS, just the standard single-band kind']}
        test: {purposes: ['map my runs without my phone, but not be dual-band']}
      - value: Dual-band
        train: {synonyms: [L1 plus L5], purposes: [use two satellite frequencies at once]}
        test: {synonyms: [multi-frequency], purposes: [have multi-frequency positioning for accuracy among tall buildings]}
      - value: Via phone
        train: {synonyms: [tethered], purposes: [use my phone for location]}
        test: {purposes: [have no GPS of its own]}
  Case Size:
    asked_as: [size, how big, wrist, diameter, mm, face, dial]
    vague: {train: [suit my wrist], test: [have a face of the right size for me]}
    values:
      - value: 41 mm
        train: {synonyms: [the smaller size], purposes: [have the smaller face]}
        test: {synonyms: [the small one], purposes: [suit a slim 135 mm wrist]}
      - value: 45 mm
        train: {synonyms: [the bigger size], purposes: [have the bigger face]}
        test: {synonyms: [the large one], purposes: [suit a big 205 mm wrist]}
  Channels:
    asked_as: [surround, stereo, channel, speaker layout, configuration]
    vague: {train: [have the speaker layout I want], test: [have the channel setup I want]}
    values:
      - value: '2.0'
        train: {synonyms: [plain stereo], purposes: [be plain stereo with no sub]}
        test: {purposes: [have just left and right channels]}
      - value: '2.1'
        train: {synonyms: [stereo plus a sub], purposes: [be just stereo plus a sub]}
        test: {purposes: [have two channels and a subwoofer]}
      - value: '3.1'
        train: {purposes: [have a centre speaker for dialogue but no surrounds]}
        test: {purposes: [have three channels and a subwoofer]}
      - value: '5.1'
        train: {synonyms: [full surround], purposes: [do true surround sound]}
        test: {purposes: [have rear surround channels for films]}
  Subwoofer:
    asked_as: [sub, bass, low end, bass box, woofer]
    vague: {train: [handle bass the way I want], test: [have the bass setup I like]}
    values:
      - {value: Wireless, train: {purposes: [come with a separate sub]}, test: {purposes: [include a cordless subwoofer]}}
      - {value: None, train: {purposes: [come without a separate sub]}, test: {purposes: ['be just the bar, with no subwoofer']}}
  Speaker Power:
    asked_as: [watts, wattage, how loud, loudness, volume, how powerful]
    vague: {train: [be as loud as I need], test: [have the right wattage for the room]}
  Drive:
    asked_as: [motor, platter, belt or direct, driven, spin, mechanism]
    vague: {train: [have the type of motor I prefer], test: [be the drive type I'm used to]}
    values:
      - value: Direct drive
        train:
          purposes: ['be driven directly, with no belt']
          circumstances: [I'm learning to scratch records as a DJ., I beat-match vinyl at parties every weekend.]
        test:
          purposes: [stand up to DJ scratching]
          circumstances: [I practise scratching for DJ battles every day., I do a lot of scratching and backspins in my sets.]
      - {value: Belt drive, train: {purposes: [be belt-driven]}, test: {purposes: [use a belt rather than direct drive]}}
  Operation:
    asked_as: [tonearm, arm, needle, manual or automatic, by hand, cueing, auto]
    vague: {train: [handle the tonearm the way I like], test: [start and stop a record in the way that suits me]}
    values:
      - value: Automatic
        train:
          purposes: [lower and lift the needle by itself]
          circumstances:
            - My hands shake too much to set a needle down on a record.
            - I always fall asleep before a record ends and can't leave the needle in the groove all night.
        test:
          purposes: [cue the record and return the arm at the push of a button]
          circumstances:
            - My eyesight is too poor now to place a stylus on the edge of an LP.
            - Arthritis means that I can press a button but can't lift a tonearm.
      - value: Manual
        train: {synonyms: [hand-operated], purposes: [leave me to lower and lift the needle myself]}
        test: {purposes: ['let me cue records by hand, with nothing automatic']}
