# What DDXPlus knows of, without its numbers: 223 findings and 49 conditions.
# The facts (which findings and values exist, and which belong to a condition) are from DDXPlus.
# Every label, question, name, code and `dangerous` mark was written for this project by a language
# model. No clinician has reviewed them. The format is in docs/reference/knowledge-base.md.
format: 1
id: ddxplus
version: "1"
title: Acute complaints in primary and emergency care (DDXPlus)
origin:
  credit: >-
    Findings and conditions from DDXPlus (Fansi Tchango, Goel, Wen, Martel and Ghosn, NeurIPS 2022),
    CC BY 4.0. Wording and codes are model-written and have not had clinical review.

value-lists:
  no-or-yes:
    'no': {label: 'no', column: V_10}
    'yes': {label: 'yes', column: V_12}
  pain-words:
    sharp: {label: sharp, names: [piercing, keen], column: V_192}
    stabbing: {label: stabbing, names: [like a knife, knife-like, being stabbed], column: V_179}
    shooting: {label: shooting, names: [lancinating, darting, comes in jolts, like a shock, nagging], column: V_112}
    tearing: {label: tearing, names: [ripping, being torn apart], column: V_71}
    burning: {label: burning, names: [burns, on fire, searing, stinging], column: V_181}
    cramping: {label: cramping, names: [cramp, cramps, crampy, colicky, gripping], column: V_182}
    heavy: {label: heavy, names: [heaviness, pressure, like a weight, crushing, squeezing, tight], column: V_183}
    throbbing: {label: throbbing, names: [pulsing, pulsating, pounding], column: V_184}
    pulling: {label: pulling, names: [tugging, dragging, drawing], column: V_180}
    tender: {label: tender, names: [sensitive, sore to the touch], column: V_161}
    wearing: {label: hard to bear, names: [distressing, miserable, troublesome, tedious], column: V_154}
    exhausting: {label: exhausting, names: [draining, tiring, wears me out], column: V_198}
    violent: {label: violent, names: [brutal, fierce, ferocious], column: V_191}
    sickening: {label: sickening, names: [nauseating, turns my stomach], column: V_193}
    frightening: {label: frightening, names: [scary, terrifying, alarming], column: V_196}
  rash-colours:
    red: {label: red, names: [reddish, erythematous, scarlet], column: V_157}
    pink: {label: pink, names: [pinkish, rosy], column: V_156}
    pale: {label: pale, names: [whitish, white, light], column: V_138}
    yellow: {label: yellow, names: [yellowish], column: V_107}
    dark: {label: dark, names: [brown, purple, black], column: V_86}
  world-regions:
    north-africa: {label: North Africa, names: [Morocco, Algeria, Tunisia, Libya, Egypt], column: V_0}
    west-africa: {label: West Africa, names: [Guinea, Liberia, Sierra Leone, Nigeria, Ghana, Senegal, Mali, Ivory Coast], column: V_1}
    southern-africa: {label: Southern Africa, names: [South Africa, Namibia, Botswana, Zimbabwe], column: V_2}
    central-america: {label: Central America, names: [Guatemala, Honduras, El Salvador, Nicaragua, Costa Rica, Panama, Belize], column: V_3}
    north-america: {label: North America, names: [United States, USA, Canada, Mexico], column: V_4}
    south-america: {label: South America, names: [Brazil, Argentina, Bolivia, Peru, Colombia, Chile, Ecuador, Venezuela, Paraguay], column: V_5}
    caribbean: {label: the Caribbean, names: [Caribbean, Cuba, Haiti, Jamaica, Dominican Republic, Bahamas], column: V_8}
    asia: {label: Asia, names: [China, Japan, Korea, Mongolia], column: V_6}
    south-east-asia: {label: South or South-East Asia, names: [Southeast Asia, South Asia, India, Thailand, Vietnam, Cambodia, Indonesia, Philippines], column: V_7}
    europe: {label: Europe, names: [France, Spain, Italy, Germany, Britain, Portugal, Greece], column: V_9}
    oceania: {label: Oceania, names: [Australia, New Zealand, Fiji, Pacific islands], column: V_13}
  body-sites:
    back-of-head: {label: back of the head, names: [back of my head], region: head, column: V_25}
    base-of-skull: {label: base of the skull, names: [occiput, occipital], region: head, column: V_124}
    top-of-head: {label: top of the head, names: [crown, vertex, scalp], region: head, column: V_62}
    forehead: {label: forehead, names: [brow, frontal, front of my head], region: head, column: V_89}
    right-temple: {label: right temple, names: [temple, temples, temporal, side of my head], side: right, region: head, column: V_166}
    left-temple: {label: left temple, names: [temple, temples, temporal, side of my head], side: left, region: head, column: V_167}
    right-eye: {label: right eye, names: [eye, eyes, behind the eye, around the eye, eyelid], side: right, region: face, column: V_125}
    left-eye: {label: left eye, names: [eye, eyes, behind the eye, around the eye, eyelid], side: left, region: face, column: V_126}
    right-ear: {label: right ear, names: [ear, ears, earache], side: right, region: face, column: V_129}
    left-ear: {label: left ear, names: [ear, ears, earache], side: left, region: face, column: V_130}
    right-cheek: {label: right cheek, names: [cheek, cheeks, cheekbone], side: right, region: face, column: V_108}
    left-cheek: {label: left cheek, names: [cheek, cheeks, cheekbone], side: left, region: face, column: V_109}
    nose: {label: nose, names: [bridge of my nose], region: face, column: V_122}
    chin: {label: chin, region: face, column: V_118}
    jaw: {label: jaw, names: [jawbone, mandible], region: face, column: V_121}
    underside-of-jaw: {label: underside of the jaw, names: [under the jaw, submandibular], region: face, column: V_163}
    mouth: {label: mouth, region: mouth, column: V_32}
    right-corner-of-mouth: {label: right corner of the mouth, names: [corner of the mouth, labial commissure], side: right, region: mouth, column: V_41}
    left-corner-of-mouth: {label: left corner of the mouth, names: [corner of the mouth, labial commissure], side: left, region: mouth, column: V_42}
    upper-lip: {label: upper lip, names: [top lip, lips], region: mouth, column: V_117}
    lower-lip: {label: lower lip, names: [bottom lip, lips], region: mouth, column: V_116}
    right-edge-of-lips: {label: right edge of the lips, names: [edge of the lips, vermilion, lip border], side: right, region: mouth, column: V_188}
    left-edge-of-lips: {label: left edge of the lips, names: [edge of the lips, vermilion, lip border], side: left, region: mouth, column: V_189}
    right-upper-teeth: {label: right upper teeth, names: [upper teeth, top teeth, teeth], side: right, region: mouth, column: V_59}
    left-upper-teeth: {label: left upper teeth, names: [upper teeth, top teeth, teeth], side: left, region: mouth, column: V_60}
    right-lower-teeth: {label: right lower teeth, names: [lower teeth, bottom teeth, teeth], side: right, region: mouth, column: V_57}
    left-lower-teeth: {label: left lower teeth, names: [lower teeth, bottom teeth, teeth], side: left, region: mouth, column: V_58}
    upper-gum: {label: upper gum, names: [gums], region: mouth, column: V_91}
    lower-gum: {label: lower gum, names: [gums], region: mouth, column: V_90}
    right-inner-cheek: {label: right inner cheek, names: [inner cheek, inside of the cheek, buccal mucosa], side: right, region: mouth, column: V_110}
    left-inner-cheek: {label: left inner cheek, names: [inner cheek, inside of the cheek, buccal mucosa], side: left, region: mouth, column: V_111}
    top-of-tongue: {label: top of the tongue, names: [tongue], region: mouth, column: V_61}
    underside-of-tongue: {label: underside of the tongue, names: [under the tongue, floor of the mouth], region: mouth, column: V_162}
    roof-of-mouth: {label: roof of the mouth, names: [palate], region: mouth, column: V_137}
    uvula: {label: uvula, region: throat, column: V_115}
    right-tonsil: {label: right tonsil, names: [tonsil, tonsils], side: right, region: throat, column: V_20}
    left-tonsil: {label: left tonsil, names: [tonsil, tonsils], side: left, region: throat, column: V_21}
    back-of-throat: {label: back of the throat, names: [pharynx], region: throat, column: V_148}
    adams-apple: {label: Adam's apple, names: [thyroid cartilage, voice box, larynx, front of the neck], region: throat, column: V_33}
    windpipe: {label: windpipe, names: [trachea], region: throat, column: V_174}
    right-side-of-neck: {label: right side of the neck, names: [side of the neck], side: right, region: neck, column: V_53}
    left-side-of-neck: {label: left side of the neck, names: [side of the neck], side: left, region: neck, column: V_54}
    back-of-neck: {label: back of the neck, names: [nape], region: neck, column: V_26}
    cervical-spine: {label: cervical spine, names: [neck bones, spine in my neck], region: neck, column: V_38}
    right-trapezius: {label: right trapezius, names: [trapezius, between the neck and shoulder, top of the shoulder], side: right, region: neck, column: V_175}
    left-trapezius: {label: left trapezius, names: [trapezius, between the neck and shoulder, top of the shoulder], side: left, region: neck, column: V_176}
    upper-chest: {label: upper chest, names: [top of my chest, high in the chest], region: chest, column: V_101}
    lower-chest: {label: lower chest, names: [bottom of my chest, lower ribs], region: chest, column: V_29}
    right-side-of-chest: {label: right side of the chest, names: [side of the chest, ribs, rib cage, chest wall], side: right, region: chest, column: V_55}
    left-side-of-chest: {label: left side of the chest, names: [side of the chest, ribs, rib cage, chest wall], side: left, region: chest, column: V_56}
    right-breast: {label: right breast, names: [breast, breasts, pectoral, pec], side: right, region: chest, column: V_159}
    left-breast: {label: left breast, names: [breast, breasts, pectoral, pec], side: left, region: chest, column: V_160}
    right-back-of-chest: {label: right back of the chest, names: [back of the chest, posterior chest wall, back of the ribs, upper back], side: right, region: back, column: V_170}
    left-back-of-chest: {label: left back of the chest, names: [back of the chest, posterior chest wall, back of the ribs, upper back], side: left, region: back, column: V_171}
    right-shoulder-blade: {label: right shoulder blade, names: [shoulder blade, scapula, shoulder blades], side: right, region: back, column: V_127}
    left-shoulder-blade: {label: left shoulder blade, names: [shoulder blade, scapula, shoulder blades], side: left, region: back, column: V_128}
    thoracic-spine: {label: thoracic spine, names: [middle of my back, mid back, between the shoulder blades], region: back, column: V_39}
    lumbar-spine: {label: lumbar spine, names: [lower back, low back, small of my back], region: back, column: V_40}
    right-kidney-area: {label: right kidney area, names: [kidney area, renal angle, costovertebral angle, loin, kidneys], side: right, region: back, column: V_113}
    left-kidney-area: {label: left kidney area, names: [kidney area, renal angle, costovertebral angle, loin, kidneys], side: left, region: back, column: V_114}
    tailbone: {label: tailbone, names: [coccyx], region: back, column: V_37}
    belly: {label: belly, names: [stomach, tummy, abdomen, gut, abdominal], region: abdomen, column: V_187}
    upper-middle-belly: {label: upper middle belly, names: [epigastrium, epigastric, pit of the stomach, upper stomach, below the breastbone], region: abdomen, column: V_197}
    right-upper-belly: {label: right upper belly, names: [upper belly, hypochondrium, upper quadrant, under the ribs, upper abdomen], side: right, region: abdomen, column: V_103}
    left-upper-belly: {label: left upper belly, names: [upper belly, hypochondrium, upper quadrant, under the ribs, upper abdomen], side: left, region: abdomen, column: V_104}
    right-flank: {label: right flank, names: [flank, flanks, my side], side: right, region: abdomen, column: V_84}
    left-flank: {label: left flank, names: [flank, flanks, my side], side: left, region: abdomen, column: V_85}
    right-lower-belly: {label: right lower belly, names: [lower belly, iliac fossa, lower quadrant, lower abdomen], side: right, region: abdomen, column: V_87}
    left-lower-belly: {label: left lower belly, names: [lower belly, iliac fossa, lower quadrant, lower abdomen], side: left, region: abdomen, column: V_88}
    pubic-area: {label: pubic area, names: [pubis, pubic bone, suprapubic], region: pelvis, column: V_153}
    right-groin: {label: right groin, names: [groin, inguinal, crease of the thigh], side: right, region: pelvis, column: V_16}
    left-groin: {label: left groin, names: [groin, inguinal, crease of the thigh], side: left, region: pelvis, column: V_17}
    right-hip: {label: right hip, names: [hip, hips], side: right, region: pelvis, column: V_99}
    left-hip: {label: left hip, names: [hip, hips], side: left, region: pelvis, column: V_100}
    wing-of-right-hip-bone: {label: wing of the right hip bone, names: [wing of the hip bone, iliac wing, hip bone], side: right, region: pelvis, column: V_14}
    wing-of-left-hip-bone: {label: wing of the left hip bone, names: [wing of the hip bone, iliac wing, hip bone], side: left, region: pelvis, column: V_15}
    crest-of-right-hip-bone: {label: crest of the right hip bone, names: [crest of the hip bone, iliac crest, top of the hip], side: right, region: pelvis, column: V_49}
    crest-of-left-hip-bone: {label: crest of the left hip bone, names: [crest of the hip bone, iliac crest, top of the hip], side: left, region: pelvis, column: V_50}
    right-buttock: {label: right buttock, names: [buttock, buttocks, butt, bum, gluteal], side: right, region: pelvis, column: V_82}
    left-buttock: {label: left buttock, names: [buttock, buttocks, butt, bum, gluteal], side: left, region: pelvis, column: V_83}
    anus: {label: anus, names: [back passage, rectum], region: pelvis, column: V_22}
    penis: {label: penis, region: genitals, column: V_155}
    head-of-penis: {label: head of the penis, names: [glans], region: genitals, column: V_94}
    scrotum: {label: scrotum, region: genitals, column: V_158}
    right-testicle: {label: right testicle, names: [testicle, testicles, testis, balls], side: right, region: genitals, column: V_168}
    left-testicle: {label: left testicle, names: [testicle, testicles, testis, balls], side: left, region: genitals, column: V_169}
    urethra: {label: urethra, region: genitals, column: V_185}
    clitoris: {label: clitoris, region: genitals, column: V_36}
    right-outer-labium: {label: right outer labium, names: [outer labium, labia majora, labia, vulva], side: right, region: genitals, column: V_95}
    left-outer-labium: {label: left outer labium, names: [outer labium, labia majora, labia, vulva], side: left, region: genitals, column: V_96}
    right-inner-labium: {label: right inner labium, names: [inner labium, labia minora, labia], side: right, region: genitals, column: V_146}
    left-inner-labium: {label: left inner labium, names: [inner labium, labia minora, labia], side: left, region: genitals, column: V_147}
    vaginal-opening: {label: vaginal opening, names: [vulvar vestibule], region: genitals, column: V_190}
    hymen: {label: hymen, region: genitals, column: V_102}
    vagina: {label: vagina, region: genitals, column: V_186}
    vaginal-wall: {label: vaginal wall, region: genitals, column: V_139}
    right-vaginal-wall: {label: right vaginal wall, names: [vaginal wall], side: right, region: genitals, column: V_140}
    left-vaginal-wall: {label: left vaginal wall, names: [vaginal wall], side: left, region: genitals, column: V_141}
    right-shoulder: {label: right shoulder, names: [shoulder, shoulders], side: right, region: arm, column: V_194}
    left-shoulder: {label: left shoulder, names: [shoulder, shoulders], side: left, region: arm, column: V_195}
    right-armpit: {label: right armpit, names: [armpit, armpits, axilla, underarm], side: right, region: arm, column: V_18}
    left-armpit: {label: left armpit, names: [armpit, armpits, axilla, underarm], side: left, region: arm, column: V_19}
    right-biceps: {label: right biceps, names: [biceps, bicep, upper arm], side: right, region: arm, column: V_30}
    left-biceps: {label: left biceps, names: [biceps, bicep, upper arm], side: left, region: arm, column: V_31}
    right-triceps: {label: right triceps, names: [triceps, tricep, back of the upper arm], side: right, region: arm, column: V_177}
    left-triceps: {label: left triceps, names: [triceps, tricep, back of the upper arm], side: left, region: arm, column: V_178}
    right-elbow: {label: right elbow, names: [elbow, elbows], side: right, region: arm, column: V_45}
    left-elbow: {label: left elbow, names: [elbow, elbows], side: left, region: arm, column: V_46}
    right-forearm: {label: right forearm, names: [forearm, forearms, lower arm], side: right, region: arm, column: V_27}
    left-forearm: {label: left forearm, names: [forearm, forearms, lower arm], side: left, region: arm, column: V_28}
    right-inner-forearm: {label: right inner forearm, names: [inner forearm, inside of the forearm, volar forearm], side: right, region: arm, column: V_78}
    left-inner-forearm: {label: left inner forearm, names: [inner forearm, inside of the forearm, volar forearm], side: left, region: arm, column: V_79}
    back-of-right-wrist: {label: back of the right wrist, names: [back of the wrist, wrist, wrists], side: right, region: hand, column: V_74}
    back-of-left-wrist: {label: back of the left wrist, names: [back of the wrist, wrist, wrists], side: left, region: hand, column: V_75}
    right-inner-wrist: {label: right inner wrist, names: [inner wrist, wrist, inside of the wrist], side: right, region: hand, column: V_80}
    left-inner-wrist: {label: left inner wrist, names: [inner wrist, wrist, inside of the wrist], side: left, region: hand, column: V_81}
    back-of-right-hand: {label: back of the right hand, names: [back of the hand, knuckles], side: right, region: hand, column: V_76}
    back-of-left-hand: {label: back of the left hand, names: [back of the hand, knuckles], side: left, region: hand, column: V_77}
    right-palm: {label: right palm, names: [palm, palms], side: right, region: hand, column: V_142}
    left-palm: {label: left palm, names: [palm, palms], side: left, region: hand, column: V_143}
    right-thumb: {label: right thumb, names: [thumb, thumbs], side: right, region: hand, column: V_151}
    left-thumb: {label: left thumb, names: [thumb, thumbs], side: left, region: hand, column: V_152}
    right-index-finger: {label: right index finger, names: [index finger, forefinger, pointer finger, fingers], side: right, region: hand, column: V_67}
    left-index-finger: {label: left index finger, names: [index finger, forefinger, pointer finger, fingers], side: left, region: hand, column: V_68}
    right-middle-finger: {label: right middle finger, names: [middle finger, fingers], side: right, region: hand, column: V_69}
    left-middle-finger: {label: left middle finger, names: [middle finger, fingers], side: left, region: hand, column: V_70}
    right-ring-finger: {label: right ring finger, names: [ring finger, fingers], side: right, region: hand, column: V_63}
    left-ring-finger: {label: left ring finger, names: [ring finger, fingers], side: left, region: hand, column: V_64}
    right-little-finger: {label: right little finger, names: [little finger, pinky, fingers], side: right, region: hand, column: V_65}
    left-little-finger: {label: left little finger, names: [little finger, pinky, fingers], side: left, region: hand, column: V_66}
    right-thigh: {label: right thigh, names: [thigh, thighs, upper leg], side: right, region: leg, column: V_51}
    left-thigh: {label: left thigh, names: [thigh, thighs, upper leg], side: left, region: leg, column: V_52}
    back-of-right-thigh: {label: back of the right thigh, names: [back of the thigh, hamstring, hamstrings], side: right, region: leg, column: V_105}
    back-of-left-thigh: {label: back of the left thigh, names: [back of the thigh, hamstring, hamstrings], side: left, region: leg, column: V_106}
    right-knee: {label: right knee, names: [knee, knees, kneecap], side: right, region: leg, column: V_92}
    left-knee: {label: left knee, names: [knee, knees, kneecap], side: left, region: leg, column: V_93}
    back-of-right-knee: {label: back of the right knee, names: [back of the knee, popliteal fossa, behind the knee], side: right, region: leg, column: V_47}
    back-of-left-knee: {label: back of the left knee, names: [back of the knee, popliteal fossa, behind the knee], side: left, region: leg, column: V_48}
    right-shin: {label: right shin, names: [shin, shins, tibia, lower leg], side: right, region: leg, column: V_172}
    left-shin: {label: left shin, names: [shin, shins, tibia, lower leg], side: left, region: leg, column: V_173}
    right-calf: {label: right calf, names: [calf, calves, lower leg], side: right, region: leg, column: V_119}
    left-calf: {label: left calf, names: [calf, calves, lower leg], side: left, region: leg, column: V_120}
    right-ankle: {label: right ankle, names: [ankle, ankles], side: right, region: leg, column: V_34}
    left-ankle: {label: left ankle, names: [ankle, ankles], side: left, region: leg, column: V_35}
    back-of-right-ankle: {label: back of the right ankle, names: [back of the ankle, Achilles], side: right, region: leg, column: V_23}
    back-of-left-ankle: {label: back of the left ankle, names: [back of the ankle, Achilles], side: left, region: leg, column: V_24}
    right-heel: {label: right heel, names: [heel, heels], side: right, region: foot, column: V_164}
    left-heel: {label: left heel, names: [heel, heels], side: left, region: foot, column: V_165}
    top-of-right-foot: {label: top of the right foot, names: [top of the foot, instep, dorsum of the foot], side: right, region: foot, column: V_72}
    top-of-left-foot: {label: top of the left foot, names: [top of the foot, instep, dorsum of the foot], side: left, region: foot, column: V_73}
    outer-edge-of-right-foot: {label: outer edge of the right foot, names: [outer edge of the foot, side of the foot], side: right, region: foot, column: V_43}
    outer-edge-of-left-foot: {label: outer edge of the left foot, names: [outer edge of the foot, side of the foot], side: left, region: foot, column: V_44}
    right-sole: {label: right sole, names: [sole, soles, bottom of the foot], side: right, region: foot, column: V_149}
    left-sole: {label: left sole, names: [sole, soles, bottom of the foot], side: left, region: foot, column: V_150}
    right-big-toe: {label: right big toe, names: [big toe, hallux, toes], side: right, region: foot, column: V_97}
    left-big-toe: {label: left big toe, names: [big toe, hallux, toes], side: left, region: foot, column: V_98}
    right-second-toe: {label: right second toe, names: [second toe, toes], side: right, region: foot, column: V_131}
    left-second-toe: {label: left second toe, names: [second toe, toes], side: left, region: foot, column: V_132}
    right-third-toe: {label: right third toe, names: [third toe, toes], side: right, region: foot, column: V_133}
    left-third-toe: {label: left third toe, names: [third toe, toes], side: left, region: foot, column: V_134}
    right-fourth-toe: {label: right fourth toe, names: [fourth toe, toes], side: right, region: foot, column: V_135}
    left-fourth-toe: {label: left fourth toe, names: [fourth toe, toes], side: left, region: foot, column: V_136}
    right-little-toe: {label: right little toe, names: [little toe, pinky toe, toes], side: right, region: foot, column: V_144}
    left-little-toe: {label: left little toe, names: [little toe, pinky toe, toes], side: left, region: foot, column: V_145}

findings:
  # General
  fever:
    label: fever
    column: E_91
    question: Have you been feverish, or had a high temperature?
    names: [febrile, pyrexia, feverish, high temperature, running a temperature, burning up, feel hot, temperature,
      spiking temps, hot to the touch]
    chart:
      conditions: {snomed: [386661006], icd-10-cm: [R50.9, R50.81], icd-9-cm: [780.60, 780.61]}
      observations: {title: Body temperature, analyte: temperature, loinc: [8310-5, 8331-1]}
      present: ever(result >= 38 Cel)
      notes: [fever]
  chills:
    label: chills
    column: E_94
    question: Have you been shivering, or feeling chilled?
    names: [rigors, shivers, shivering, shaking with cold, teeth chattering, hot and cold, the shakes, cannot get
      warm, freezing cold]
    chart:
      conditions: {snomed: [43724002], icd-10-cm: [R68.83], icd-9-cm: [780.64]}
      notes: [chills]
  sweating:
    label: heavy sweating
    column: E_50
    question: Have you been sweating much more than normal?
    names: [diaphoresis, diaphoretic, sweats, night sweats, sweaty, drenched in sweat, clammy, perspiring, sweating
      buckets, soaked the sheets, cold sweat, dripping with sweat]
    chart:
      conditions: {snomed: [415690000, 42984000], icd-10-cm: [R61], icd-9-cm: [780.8]}
      notes: [diaphoresis, night sweats]
  exhaustion:
    label: disabling tiredness
    column: E_88
    question: Are you too worn out for your everyday activities, or even to get out of bed?
    names: [prostration, exhausted, wiped out, cannot get out of bed, in bed all day, too tired to do anything,
      bedridden with tiredness, worn out, shattered, flat on my back, drained]
  constant-fatigue:
    label: constant tiredness
    column: E_89
    question: Are you tired all the time, or still tired after a night's sleep?
    names: [fatigue, tired, tired all the time, always tired, no energy, unrefreshing sleep, wake up tired, lethargy,
      never feel rested, sleep does not help, dragging all day]
    chart:
      conditions: fatigue
      notes: [fatigue]
  malaise:
    label: feeling generally unwell
    column: E_175
    question: Since this began, have you felt generally unwell, run down or achy?
    names: [malaise, unwell, run down, under the weather, feel off, not myself, feel lousy, new fatigue, feel awful,
      feel rough, out of sorts, generally ill]
    chart:
      conditions: {snomed: [367391008], icd-10-cm: [R53.81]}
      notes: [malaise]
  muscle-aches:
    label: widespread muscle aches
    column: E_144
    question: Do your muscles ache all over?
    names: [myalgia, myalgias, body aches, aching all over, achy, sore muscles, muscle pain, whole body hurts, ache
      everywhere]
    chart:
      conditions: {snomed: [68962001], icd-10-cm: [M79.10]}
      notes: [myalgia]
  swollen-glands:
    label: swollen or tender glands
    column: E_9
    question: Are any glands in your neck, armpits or groin enlarged or tender?
    names: [lymphadenopathy, adenopathy, swollen lymph nodes, tender lymph nodes, swollen glands, lumps in my neck,
      glands are up, enlarged nodes, lumps under my arms]
    chart:
      conditions: {snomed: [30746006], icd-10-cm: [R59.0, R59.1, R59.9], icd-9-cm: [785.6]}
      notes: [lymphadenopathy]
  pallor:
    label: pale skin
    column: E_154
    question: Do you look a lot paler than you normally do?
    names: [pallor, pale, white as a sheet, washed out, pasty, lost my colour, white as a ghost, no color in my face,
      ashen]
    chart:
      conditions: {icd-10-cm: [R23.1], icd-9-cm: [782.61]}
      notes: [pallor]
  poor-appetite:
    label: reduced appetite
    column: E_32
    question: Are you eating or drinking less than you normally would?
    names: [decreased appetite, poor appetite, not hungry, eating less, off my food, poor feeding, do not feel like
      eating, not eating much, barely eating]
    chart:
      conditions: loss-of-appetite
      notes: [anorexia]
  early-fullness:
    label: lost appetite or early fullness
    column: E_161
    question: Lately, has your appetite gone, or do a few bites fill you up?
    names: [early satiety, loss of appetite, no appetite, get full quickly, full after a few bites, cannot finish a
      meal]
    chart:
      conditions: [loss-of-appetite, {icd-10-cm: [R68.81], icd-9-cm: [780.94]}]
      notes: [early satiety, anorexia]
  weight-loss:
    label: unintended weight loss
    column: E_162
    question: In the past three months, has your weight dropped without your trying?
    names: [weight loss, losing weight, lost weight, getting thinner, dropped pounds, clothes are loose, weight is
      falling off, dropping weight]
    chart:
      conditions: {snomed: [267024001], icd-10-cm: [R63.4], icd-9-cm: [783.21]}
      notes: [unintentional weight loss]
  weight-or-appetite-loss:
    label: loss of weight or appetite with this illness
    column: E_174
    question: Has this illness cost you weight or appetite?
    names: [weight loss or loss of appetite, losing weight and not eating, wasting away, anorexia and weight loss]
  weight-gain:
    label: recent weight gain
    column: E_96
    question: Has your weight gone up lately?
    names: [weight gain, gained weight, put on weight, getting heavier, clothes are tight]
    chart:
      conditions: {snomed: [8943002], icd-10-cm: [R63.5], icd-9-cm: [783.1]}
      notes: [weight gain]
  bleeding-or-bruising:
    label: unusual bleeding or bruising
    column: E_178
    question: With this illness, have you been bleeding or bruising more easily than normal?
    names: [easy bruising, bruises, bruising, bleeding easily, bleeding gums, nosebleeds, ecchymoses]
    chart:
      conditions: {icd-10-cm: [R23.3], icd-9-cm: [782.7]}
      notes: [easy bruising]
      deniable: false
  swelling:
    label: swelling
    column: E_151
    question: Is any part of your body swollen?
    names: [edema, oedema, swollen, puffy, puffed up, fluid retention, ballooned, blown up, puffiness]
    chart:
      conditions: {snomed: [267038008], icd-10-cm: [R60.0, R60.1, R60.9], icd-9-cm: [782.3]}
      notes: [peripheral edema]
  swelling-site:
    kind: multiple
    label: site of the swelling
    column: E_152
    parent: swelling
    values: body-sites
    blank: V_123
    question: Which parts are swollen?
    names: [swollen area]

  # Pain
  pain:
    label: pain
    column: E_53
    question: Is pain part of what brings you here?
    names: [hurts, hurting, ache, aching, painful, sore, discomfort, headache, backache, earache, stomachache, bellyache]
    chart:
      conditions: {snomed: [29857009, 21522001, 25064002, 161891005, 57676002], icd-10-cm: [R07.1, R07.2, R07.81,
        R07.82, R07.89, R07.9, R10.10, R10.11, R10.12, R10.13, R10.30, R10.31, R10.32, R10.33, R10.84, R10.9, R51,
        R51.0, R51.9, R52], icd-9-cm: [786.50, 786.51, 786.52, 786.59, 789.00, 784.0]}
      notes: [chest pain, abdominal pain, headache, back pain, joint pain, otalgia]
      deniable: false
  pain-character:
    kind: multiple
    label: character of the pain
    column: E_54
    parent: pain
    values: pain-words
    blank: V_11
    question: What does the pain feel like?
    names: [quality of the pain, kind of pain]
  pain-site:
    kind: multiple
    label: site of the pain
    column: E_55
    parent: pain
    values: body-sites
    blank: V_123
    question: Where does it hurt?
    names: [location of the pain]
  pain-radiation:
    kind: multiple
    label: where the pain spreads
    column: E_57
    parent: pain
    values: body-sites
    blank: V_123
    question: If the pain spreads, where does it go?
    names: [radiates, radiating, spreads, travels, shoots down, moves to, goes into]
  pain-intensity:
    kind: ordinal
    label: strength of the pain
    column: E_56
    parent: pain
    scale: [0, 10]
    ends: [no pain, the worst imaginable]
    question: From 0 (none) to 10 (the worst you can imagine), how bad is the pain?
    names: [pain severity, pain score, how much it hurts]
  pain-precision:
    kind: ordinal
    label: how pinpoint the pain is
    column: E_58
    parent: pain
    scale: [0, 10]
    ends: [vague and spread out, one exact spot]
    question: From 0 (vague and spread out) to 10 (one exact spot), how well can you point to the pain?
    names: [localized, pinpoint, diffuse, one spot, hard to place]
  pain-onset:
    kind: ordinal
    label: suddenness of the pain
    column: E_59
    parent: pain
    scale: [0, 10]
    ends: [very gradually, in an instant]
    question: From 0 (very gradually) to 10 (in an instant), how suddenly did the pain start?
    names: [onset, came on, sudden, gradual, built up, out of nowhere]
  chest-pain-at-rest:
    label: chest pain at rest
    column: E_14
    question: Does your chest hurt even while you are resting?
    names: [rest pain, rest angina, chest hurts when sitting still, chest pain when doing nothing, chest pain while
      resting]
  pleuritic-pain:
    label: pain on deep breathing
    column: E_220
    question: Does taking a deep breath make the pain worse?
    names: [pleuritic pain, pleuritic chest pain, pleurisy, hurts to breathe, hurts when I breathe in, worse with a
      deep breath]
    chart:
      conditions: {snomed: [2237002], icd-10-cm: [R07.1, R07.81], icd-9-cm: [786.52]}
      notes: [pleuritic chest pain]
  pain-on-movement:
    label: pain on movement
    column: E_216
    question: Does moving make the pain worse?
    names: [hurts to move, worse when I move, worse with movement, hurts when I twist or bend]
  pain-eased-leaning-forward:
    label: pain eased by leaning forward
    column: E_33
    question: Does leaning forward ease the pain?
    names: [better leaning forward, better when I bend forward, relieved by sitting forward, hunching over helps]

  # What makes it better or worse
  worse-on-exertion:
    label: worse with effort, better with rest
    column: E_218
    question: Does physical effort bring your symptoms on, and rest settle them?
    names: [exertional symptoms, worse with exercise, worse climbing stairs, comes on when I walk, goes away when I
      rest, relieved by rest]
  worsening-with-less-effort:
    label: brought on by less and less effort
    column: E_13
    question: Over the past two weeks, has it taken less and less effort to bring your symptoms on?
    names: [crescendo pattern, getting worse over two weeks, takes less to set it off, comes on more easily than
      before]
  worse-lying-down:
    label: worse lying down
    column: E_217
    question: Do you feel worse lying flat and better sitting up?
    names: [orthopnea, orthopnoea, cannot lie flat, worse when I lie down, better sitting up, sleep propped up on
      pillows]
    chart:
      conditions: {snomed: [62744007], icd-10-cm: [R06.01], icd-9-cm: [786.02]}
      notes: [orthopnea]
      deniable: false
  worse-after-eating:
    label: worse after meals
    column: E_215
    question: Do meals make your symptoms worse?
    names: [postprandial symptoms, worse after eating, worse after food, flares up after I eat]
  worse-at-night:
    label: worse at night
    column: E_219
    question: Is night the worst time for your symptoms?
    names: [nocturnal symptoms, mostly at night, worse in the night, bad at bedtime]
  worse-on-straining:
    label: worse on coughing or straining
    column: E_221
    question: Does coughing, lifting or straining on the toilet make it worse?
    names: [worse with Valsalva, hurts when I cough, worse when I lift, worse when I strain, worse bearing down]

  # Breathing
  shortness-of-breath:
    label: shortness of breath
    column: E_66
    question: Are you noticeably short of breath, or struggling to breathe?
    names: [dyspnea, dyspnoea, SOB, short of breath, breathless, out of breath, difficulty breathing, trouble
      breathing, hard to breathe, cannot catch my breath, cannot get enough air, winded, gasping, struggling for air,
      puffed out, cannot breathe properly]
    chart:
      conditions: {snomed: [267036007], icd-10-cm: [R06.00, R06.02, R06.03], icd-9-cm: [786.05]}
      notes: [dyspnea]
  breathless-on-effort:
    label: breathlessness on slight effort
    column: E_64
    question: Does even a little activity leave you breathless?
    names: [dyspnea on exertion, exertional dyspnea, winded easily, out of breath walking, puffed after a few steps,
      breathless on the stairs]
    chart:
      conditions: {snomed: [60845006]}
      notes: [dyspnea on exertion]
  breathless-at-night:
    label: waking up breathless
    column: E_67
    question: Do you wake in the night gasping or choking?
    names: [paroxysmal nocturnal dyspnea, wake up gasping, wake up choking, wake up short of breath, gasping for air
      at night]
    chart:
      conditions: {snomed: [55442000]}
      notes: [paroxysmal nocturnal dyspnea]
  choking-feeling:
    label: feeling of choking
    column: E_75
    question: Have you had a sense of being choked or smothered?
    names: [choking, suffocating, smothering, choking sensation, being strangled]
  brief-suffocation:
    label: brief spell of being unable to breathe or speak
    column: E_128
    question: Have you had a short spell in which you could neither breathe nor talk?
    names: [throat closed for a moment, could not breathe or speak, airway shut for a few seconds, throat locked up]
  pauses-in-breathing:
    label: pauses in breathing during sleep
    column: E_23
    question: Does your breathing pause at times during sleep?
    names: [witnessed apneas, apneic episodes, stop breathing in my sleep, hold my breath while sleeping]
  wheeze:
    label: wheeze on breathing out
    column: E_214
    question: Do you hear a whistle or wheeze as you breathe out?
    names: [wheezing, wheeze, wheezes, wheezy, expiratory wheeze, whistling in my chest, whistle when I exhale, chest
      whistles, whistling breath]
    chart:
      conditions: {snomed: [56018004], icd-10-cm: [R06.2], icd-9-cm: [786.07]}
      notes: [wheezing]
  stridor:
    label: stridor
    column: E_194
    question: Is there a shrill noise as you breathe in?
    names: [high-pitched sound breathing in, squeak when I inhale, noisy breathing in, harsh sound on inhaling]
    chart:
      conditions: {snomed: [70407001], icd-10-cm: [R06.1], icd-9-cm: [786.1]}
      notes: [stridor]
  whoop:
    label: noisy breath in after coughing
    column: E_112
    question: After a bout of coughing, is your next breath in a whoop or a wheeze?
    names: [whoop, whooping, inspiratory whoop, noisy breathing after coughing, gasp after coughing, wheeze when I
      breathe in]
  cough:
    label: cough
    column: E_201
    question: Have you been coughing?
    names: [coughing, coughs, hacking, dry cough, tickly cough]
    chart:
      conditions: {snomed: [49727002, 11833005, 28743005], icd-10-cm: [R05, R05.1, R05.2, R05.3, R05.4, R05.8, R05.9],
        icd-9-cm: [786.2]}
      notes: [cough]
  coloured-sputum:
    label: coloured or increased phlegm
    column: E_77
    question: Are you coughing up phlegm that is coloured, or more of it than normal?
    names: [productive cough, purulent sputum, sputum, phlegm, coughing up mucus, green phlegm, yellow phlegm, wet
      cough, chesty cough, bringing up gunk, more phlegm than usual, hacking up mucus]
    chart:
      notes: [purulent sputum]
  coughing-blood:
    label: coughing up blood
    column: E_45
    question: Is there blood in what you cough up?
    names: [hemoptysis, haemoptysis, bloody sputum, blood in my phlegm, blood when I cough, spitting blood, coughed up
      blood, blood-streaked phlegm]
    chart:
      conditions: {snomed: [66857006], icd-10-cm: [R04.2], icd-9-cm: [786.30, 786.39]}
      notes: [hemoptysis]
  coughing-fits:
    label: violent coughing fits
    column: E_203
    question: Does your cough come in violent bouts?
    names: [paroxysmal cough, coughing fits, coughing spells, coughing attacks, cannot stop coughing]
  barking-cough:
    label: barking cough
    column: E_202
    question: Does the cough sound like a bark?
    names: [croupy cough, barky cough, seal-like cough, sounds like a seal, cough like a dog]
    chart:
      notes: [barking cough]
  vomiting-after-cough:
    label: vomiting after coughing
    column: E_166
    question: Has a bout of coughing made you throw up?
    names: [post-tussive emesis, posttussive vomiting, cough until I vomit, throw up from coughing]

  # Heart and circulation
  palpitations:
    label: palpitations
    column: E_155
    question: Does your heart race, pound or skip beats?
    names: [racing heart, heart pounding, heart beating fast, fluttering, skipped beats, heart thumping, rapid
      heartbeat, heart is racing, heart going a mile a minute, heart flip-flops, heart hammering]
    chart:
      conditions: {snomed: [80313002], icd-10-cm: [R00.2], icd-9-cm: [785.1]}
      notes: [palpitations]
  irregular-heartbeat:
    label: very irregular heartbeat
    column: E_164
    question: Does your heartbeat feel chaotic, with no steady rhythm?
    names: [irregularly irregular, irregular pulse, irregular heartbeat, erratic heartbeat, uneven heartbeat, heart is
      all over the place]
  mild-dizziness:
    label: slight dizziness
    column: E_76
    question: Are you a little dizzy or unsteady?
    names: [dizziness, dizzy, a bit lightheaded, woozy, off balance, unsteady, giddy, lightheaded, head is swimming,
      wobbly]
    chart:
      conditions: {snomed: [404640003], icd-10-cm: [R42], icd-9-cm: [780.4]}
      notes: [dizziness]
  near-fainting:
    label: feeling about to faint
    column: E_82
    question: Do you feel faint, as if you might pass out?
    names: [presyncope, near syncope, feel faint, nearly fainted, almost passed out, about to black out, very
      lightheaded]
    chart:
      conditions: {snomed: [427461000]}
      notes: [presyncope]
  fainting:
    label: loss of consciousness
    column: E_159
    question: Have you fainted or blacked out?
    names: [syncope, fainted, passed out, blacked out, lost consciousness, collapsed, keeled over, went unconscious,
      came to on the floor]
    chart:
      conditions: {snomed: [271594007]}
      notes: [syncope]
  visit-for-blood-pressure:
    label: seen for a high blood pressure reading
    column: E_102
    history: true
    question: Is a high blood pressure reading the reason for this visit?
    names: [came in for my blood pressure, referred for high blood pressure, here because my pressure is high]

  # Nose, throat, mouth and eyes
  runny-or-blocked-nose:
    label: blocked or runny nose
    column: E_181
    question: Is your nose blocked, or running with clear fluid?
    names: [nasal congestion, rhinorrhea, rhinorrhoea, coryza, runny nose, stuffy nose, blocked nose, stuffed up,
      congested, sniffles, nose is running, nose is dripping, bunged up, cannot breathe through my nose]
    chart:
      conditions: {snomed: [68235000, 64531003], icd-10-cm: [R09.81]}
      notes: [nasal congestion, rhinorrhea]
  coloured-nasal-discharge:
    label: yellow or green nasal discharge
    column: E_182
    question: Is the mucus from your nose yellow or green?
    names: [purulent nasal discharge, purulent rhinorrhea, green snot, yellow snot, thick mucus from my nose]
  loss-of-smell:
    label: loss of smell
    column: E_103
    question: Has your sense of smell faded or gone?
    names: [anosmia, hyposmia, cannot smell, lost my sense of smell]
    chart:
      conditions: {snomed: [44169009], icd-10-cm: [R43.0]}
      notes: [anosmia]
  itchy-nose-or-throat:
    label: itchy nose or throat
    column: E_169
    question: Does the inside of your nose, the roof of your mouth or your throat itch?
    names: [itchy nose, itchy throat, itchy palate, nasal itching, tickle in my nose]
  sore-throat:
    label: sore throat
    column: E_97
    question: Is your throat sore?
    names: [throat pain, pain in throat, throat hurts, scratchy throat, raw throat, throat is killing me, hurts to
      swallow]
    chart:
      conditions: {snomed: [162397003, 267102003], icd-10-cm: [R07.0], icd-9-cm: [784.1]}
      notes: [sore throat]
  hoarseness:
    label: hoarse voice
    column: E_212
    question: Has your voice turned hoarse, faint or lower?
    names: [dysphonia, hoarseness, hoarse, raspy voice, croaky, lost my voice, muffled voice, voice has changed, voice
      is gone, voice is rough, gravelly voice]
    chart:
      conditions: {snomed: [50219008], icd-10-cm: [R49.0], icd-9-cm: [784.42]}
      notes: [hoarseness]
  difficulty-swallowing:
    label: difficulty swallowing
    column: E_65
    question: Is swallowing hard, or do things seem to stick on the way down?
    names: [dysphagia, trouble swallowing, hard to swallow, food gets stuck, cannot swallow]
    chart:
      conditions: {snomed: [40739000], icd-10-cm: [R13.10, R13.11, R13.12, R13.13, R13.14, R13.19], icd-9-cm:
        [787.20]}
      notes: [dysphagia]
  drooling:
    label: excess saliva
    column: E_190
    question: Is your mouth making more saliva than normal?
    names: [hypersalivation, sialorrhea, drooling, dribbling, lots of spit, mouth keeps watering]
    chart:
      notes: [drooling]
  mouth-ulcers:
    label: painful mouth ulcers
    column: E_206
    question: Are there sores inside your mouth that hurt?
    names: [oral ulcers, aphthous ulcers, mouth ulcers, mouth sores, canker sores]
    chart:
      conditions: {snomed: [26284000], icd-10-cm: [K12.0], icd-9-cm: [528.2]}
      notes: [oral ulcers]
  jaw-pain-or-weakness:
    label: jaw pain or weakness
    column: E_38
    question: Does your jaw ache or feel weak?
    names: [jaw weakness, weak jaw, jaw gets tired, tiring to chew, jaw claudication]
  locked-jaw:
    label: trouble opening the mouth
    column: E_205
    question: Has it suddenly become hard or painful to open your mouth?
    names: [trismus, lockjaw, jaw is locked, jaw is stuck, cannot open my mouth, jaw clenched shut]
    chart:
      notes: [trismus]
  red-eyes:
    label: red eyes
    column: E_74
    question: Is the white of either eye red all over?
    names: [conjunctival injection, conjunctivitis, red eye, bloodshot eyes, pink eye]
  watery-eyes:
    label: watery eyes
    column: E_127
    question: Does either eye water a lot?
    names: [lacrimation, epiphora, watering eyes, teary eyes, eye keeps tearing, streaming eyes]
  itchy-eyes:
    label: very itchy eyes
    column: E_170
    question: Does either eye itch badly?
    names: [ocular pruritus, itchy eyes, eyes itch, keep rubbing my eyes]

  # Stomach and bowel
  nausea:
    label: nausea
    column: E_148
    question: Do you feel sick to your stomach?
    names: [nauseous, nauseated, queasy, feel sick, want to throw up, feel like vomiting, sick to my stomach, stomach
      is churning, feel like throwing up]
    chart:
      conditions: {snomed: [422587007, 16932000], icd-10-cm: [R11.0, R11.2], icd-9-cm: [787.01, 787.02]}
      notes: [nausea]
  repeated-vomiting:
    label: repeated vomiting or retching
    column: E_211
    question: Have you thrown up or retched more than once?
    names: [vomiting, emesis, throwing up, threw up, puking, retching, dry heaves, cannot keep anything down, vomited,
      been sick several times, keep being sick, heaving]
  vomiting-blood:
    label: vomiting blood
    column: E_210
    question: Has your vomit had blood in it, or looked like coffee grounds?
    names: [hematemesis, haematemesis, coffee-ground emesis, threw up blood, blood in my vomit]
    chart:
      conditions: {snomed: [8765009], icd-10-cm: [K92.0], icd-9-cm: [578.0]}
      notes: [hematemesis]
  heartburn:
    label: heartburn
    column: E_173
    question: Does a burning feeling rise from your stomach toward your throat, perhaps with a sour taste?
    names: [pyrosis, acid regurgitation, acid coming up, sour taste, bitter taste, burning up into my throat,
      indigestion, acid in my throat, burning behind my breastbone after food]
    chart:
      conditions: {snomed: [16331000], icd-10-cm: [R12], icd-9-cm: [787.1]}
      notes: [heartburn]
  bloating:
    label: bloated belly
    column: E_30
    question: Is your belly bloated or blown up?
    names: [abdominal distension, abdominal distention, bloating, bloated, swollen belly, distended abdomen]
    chart:
      conditions: {snomed: [116289008], icd-10-cm: [R14.0]}
      notes: [bloating]
  diarrhea:
    label: diarrhea
    column: E_51
    question: Are your stools loose, or more frequent than normal?
    names: [diarrhoea, loose stools, watery stools, the runs, frequent bowel movements, runny poop, the trots, going
      to the toilet a lot]
    chart:
      conditions: {snomed: [62315008, 236077008], icd-10-cm: [R19.7], icd-9-cm: [787.91]}
      notes: [diarrhea]
  passing-stool-or-gas:
    label: still passing stool or gas
    column: E_150
    question: Since things got worse, have you had a bowel movement or passed wind?
    names: [passing flatus, passing gas, passing wind, bowels are moving, able to poop]
  black-stools:
    label: black stools
    column: E_140
    question: Lately, have your stools been black or tarry?
    names: [melena, melaena, tarry stools, black poop, black stool]
    chart:
      conditions: {snomed: [2901004]}
      notes: [melena]
  blood-in-stool:
    label: red blood in the stool
    column: E_179
    question: Have you seen bright red blood or clots when you open your bowels?
    names: [hematochezia, rectal bleeding, bloody stools, blood in my stool, blood in the toilet, blood in my poop]
    chart:
      conditions: {snomed: [12063002, 6072007], icd-10-cm: [K62.5], icd-9-cm: [569.3]}
      notes: [rectal bleeding]
  pale-stools-dark-urine:
    label: pale stools and dark urine
    column: E_188
    question: Have your stools turned pale and your urine dark?
    names: [acholic stools, clay-colored stools, pale stools, dark urine, tea-colored urine, pale poop and dark pee]

  # Nerves, muscles and mind
  confusion:
    label: confusion
    column: E_39
    question: Lately, have you been muddled, or unsure where you are?
    names: [confused, disoriented, disorientation, altered mental status, delirium, muddled, cannot think straight,
      foggy, mixed up, not making sense]
    chart:
      conditions: acute-confusion
      notes: [confusion]
  seizure:
    label: seizure
    column: E_43
    question: Have you had a fit, with a blackout and stiff or jerking limbs, or a blank spell?
    names: [seizures, convulsion, convulsions, absence seizure, epileptic fit, blank staring spell]
    chart:
      conditions: {snomed: [91175000], icd-10-cm: [R56.9], icd-9-cm: [780.39]}
      notes: [seizure]
  slurred-speech:
    label: trouble forming words
    column: E_63
    question: Is it hard to get your words out clearly?
    names: [dysarthria, slurred speech, slurring, trouble speaking, difficulty talking]
    chart:
      conditions: {snomed: [8011004], icd-10-cm: [R47.1, R47.81], icd-9-cm: [784.51]}
      notes: [dysarthria]
  double-vision:
    label: double vision
    column: E_52
    question: Are you seeing double?
    names: [diplopia, seeing double, see two of everything]
    chart:
      conditions: {snomed: [24982008], icd-10-cm: [H53.2], icd-9-cm: [368.2]}
      notes: [diplopia]
  drooping-eyelid:
    label: drooping eyelid
    column: E_172
    question: Does either eyelid droop, or is it hard to lift?
    names: [ptosis, droopy eyelids, heavy eyelids, cannot keep my eyes open, eyelid sags]
    chart:
      conditions: {snomed: [11934000], icd-10-cm: [H02.401, H02.402, H02.403, H02.409], icd-9-cm: [374.30]}
      notes: [ptosis]
  uncontrolled-gaze:
    label: loss of control of the eyes
    column: E_180
    question: Do your eyes turn or roll without your meaning them to?
    names: [oculogyric crisis, eyes roll up, eyes stuck looking up, cannot control my eyes]
  tongue-protrusion:
    label: tongue pushing out
    column: E_168
    question: Does your tongue keep pushing out of your mouth?
    names: [tongue protrusion, tongue sticks out, cannot keep my tongue in]
  neck-spasm:
    label: neck spasm that stops the head turning
    column: E_192
    question: Is your neck so tight or sore that you cannot turn your head one way?
    names: [torticollis, wry neck, stiff neck, neck is twisted, cannot turn my head]
    chart:
      conditions: {snomed: [70070008], icd-10-cm: [M43.6], icd-9-cm: [723.5]}
      notes: [torticollis]
      deniable: false
  muscle-spasms:
    label: muscle spasms
    column: E_193
    question: Are you troubled by muscles seizing up, in your face, neck or elsewhere?
    names: [dystonia, spasms, twitching, muscles cramp up, muscles lock up]
  face-or-eye-weakness:
    label: weak face or eye muscles
    column: E_83
    question: Do the muscles of your face or eyes seem weak?
    names: [facial weakness, face feels weak, eye muscles are weak, hard to smile]
  one-sided-facial-weakness:
    label: weakness of one side of the face
    column: E_156
    question: Has one side of your face drooped or stopped moving, even for a while?
    names: [facial droop, facial palsy, facial paralysis, half my face is paralysed, crooked smile]
    chart:
      conditions: {icd-10-cm: [R29.810], icd-9-cm: [781.94]}
      notes: [facial droop]
  weakness-both-sides:
    label: weakness of both arms or both legs
    column: E_84
    question: Are both your arms weak, or both your legs?
    names: [bilateral weakness, paraparesis, both legs are weak, both arms are weak, legs give way, weak arms and
      legs]
  limb-or-face-paralysis:
    label: weakness or paralysis of a limb or the face
    column: E_176
    question: Has an arm, a leg or your face lost strength or movement, now or earlier?
    names: [paresis, paralysis, limb weakness, focal weakness, cannot move my arm, cannot move my leg]
  fatigable-weakness:
    label: weakness that grows with tiredness
    column: E_90
    question: Do your muscles get weaker when you are tired or under stress?
    names: [fatigable weakness, fatigability, weaker as the day goes on, weaker when tired, weaker with use]
  numbness:
    label: numbness or tingling
    column: E_177
    question: Has any part of you been numb or tingly, now or earlier?
    names: [paresthesia, paresthesias, numbness, numb, tingling, pins and needles, loss of feeling, gone dead,
      prickling, fallen asleep]
    chart:
      conditions: {snomed: [44077006, 91019004], icd-10-cm: [R20.0, R20.1, R20.2]}
      notes: [numbness, paresthesia]
  numb-feet:
    label: numb or tingling feet
    column: E_93
    question: Are your feet numb or tingly?
    names: [numb feet, tingling feet, pins and needles in my feet, cannot feel my feet, tingling toes]
  tingling-limbs-and-mouth:
    label: tingling in all limbs and around the mouth
    column: E_157
    question: Lately, have your arms, legs and lips all tingled or gone numb?
    names: [perioral numbness, perioral paresthesia, tingling around my mouth, numb lips and hands, tingling in my
      arms and legs]
  feeling-anxious:
    label: feeling anxious
    column: E_16
    question: Are you nervous or on edge at the moment?
    names: [anxious, nervous, on edge, jittery, panicky, restless, uneasy, anxiety, worried, keyed up, freaking out]
  fear-of-dying:
    label: fear of dying
    column: E_111
    question: Have you felt as though you were going to die?
    names: [sense of impending doom, thought I was dying, going to die, scared I would die]
  feeling-detached:
    label: feeling detached or unreal
    column: E_171
    question: Do you or the things around you feel unreal, as if seen from outside?
    names: [depersonalization, derealization, out of my body, nothing feels real, disconnected, like a dream]
  irritability:
    label: irritability or mood swings
    column: E_114
    question: Lately, have you been short-tempered, or up and down in mood?
    names: [irritable, mood swings, moody, cranky, fussy, snappy, emotional lability]

  # Skin
  rash:
    label: rash or skin lesion
    column: E_129
    question: Has a rash, red patch, lump or sore appeared on your skin with this illness?
    names: [rash, skin lesion, skin lesions, eruption, hives, urticaria, spots, blotches, welts, red patches, skin
      redness, breaking out, red marks, bumps on my skin, sores on my skin]
    chart:
      conditions: {snomed: [271807003, 126485001], icd-10-cm: [R21, L50.0, L50.9], icd-9-cm: [782.1]}
      notes: [rash]
  rash-colour:
    kind: categorical
    label: colour of the rash
    column: E_130
    parent: rash
    values: rash-colours
    blank: V_11
    question: Which colour best describes the patches?
    names: [color of the rash]
  rash-peeling:
    kind: categorical
    label: peeling of the rash
    column: E_131
    parent: rash
    values: no-or-yes
    question: Is skin flaking away from the patches?
    names: [desquamation, peeling, peels, flaking, scaly]
  rash-raised:
    kind: ordinal
    label: how raised the rash is
    column: E_132
    parent: rash
    scale: [0, 10]
    ends: [flat, very raised]
    question: From 0 (flat) to 10 (very raised), how far do the patches stand out from the skin?
    names: [raised, bumpy, swollen rash, flat]
  rash-site:
    kind: multiple
    label: site of the rash
    column: E_133
    parent: rash
    values: body-sites
    blank: V_123
    question: Where on your body are the patches?
    names: [location of the rash]
  rash-pain:
    kind: ordinal
    label: pain of the rash
    column: E_134
    parent: rash
    scale: [0, 10]
    ends: [painless, unbearably painful]
    question: From 0 (not at all) to 10 (unbearably), how much do the patches hurt?
    names: [painful rash, sore rash, rash hurts]
  rash-over-1-cm:
    kind: categorical
    label: patches over 1 cm across
    column: E_135
    parent: rash
    values: no-or-yes
    question: Is any patch more than a centimetre across, about a fingernail's width?
    names: [size of the rash, large patches, bigger than a centimeter]
  rash-itch:
    kind: ordinal
    label: itch of the rash
    column: E_136
    parent: rash
    scale: [0, 10]
    ends: [no itch, unbearable itch]
    question: From 0 (not at all) to 10 (unbearably), how much do the patches itch?
    names: [pruritus, itchy, itching, scratching]
  flushing:
    label: sudden facial flushing
    column: E_92
    question: Has your face flushed all of a sudden?
    names: [flushing, flushed, red cheeks, face went red, red in the face, hot red face, cheeks burning]
    chart:
      conditions: {icd-10-cm: [R23.2], icd-9-cm: [782.62]}
      notes: [facial flushing]

  # Periods, pregnancy and sex
  heavy-periods:
    label: heavy or long periods
    column: E_145
    question: Are your periods unusually heavy, or do they last unusually long?
    names: [menorrhagia, heavy periods, heavy menstrual bleeding, long periods]
    chart:
      conditions: {snomed: [386692008], icd-10-cm: [N92.0, N92.1], icd-9-cm: [626.2]}
      notes: [menorrhagia]
  vaginal-discharge:
    label: vaginal discharge
    column: E_163
    question: Is there any discharge from your vagina?
    names: [leukorrhea, discharge down there]
    chart:
      conditions: {snomed: [271939006]}
      notes: [vaginal discharge]
  pregnancy:
    label: pregnancy
    column: E_167
    history: true
    question: Are you pregnant, or could you be?
    names: [pregnant, expecting, having a baby]
    chart:
      conditions: pregnancy
      notes: [pregnancy]
      within: 3 months
  early-first-period:
    label: first period before age 12
    column: E_141
    history: true
    question: Did your periods start before you turned 12?
    names: [early menarche, periods started early, started my periods young]
  long-breastfeeding:
    label: breastfed a child for over nine months
    column: E_11
    history: true
    question: Have you nursed a baby for longer than nine months?
    names: [breastfed, breastfeeding, nursed my baby]
  past-sti:
    label: past sexually transmitted infection
    column: E_27
    history: true
    question: Have you at any time had an infection passed on through sex?
    names: [sexually transmitted infection, sexually transmitted disease, STI, STD, chlamydia, gonorrhea, syphilis,
      genital herpes]
    chart:
      conditions: {snomed: [8098009, 15628003, 76272004], icd-10-cm: [A51.0, A51.1, A51.2, A51.31, A51.32, A51.39,
        A51.41, A51.42, A51.43, A51.44, A51.45, A51.46, A51.49, A51.5, A51.9, A54.00, A54.01, A54.02, A54.03, A54.09,
        A54.9, A56.00, A56.01, A56.02, A56.09, A60.00, A60.01, A60.02, A60.03, A60.04, A60.09, A64]}
      notes: [sexually transmitted infection]
      status: any
  unprotected-sex:
    label: unprotected sex with several partners
    column: E_115
    history: true
    question: In the past six months, have you had sex without a condom with two or more people?
    names: [unprotected sex, multiple partners, several partners, sex without a condom]
  partner-with-hiv:
    label: sex with a partner who has HIV
    column: E_189
    history: true
    question: In the past year, have you had sex with someone who has HIV?
    names: [HIV-positive partner, partner has HIV, sexual exposure to HIV]

  # Recent events and exposures
  recent-viral-infection:
    label: recent viral infection
    column: E_0
    history: true
    question: Have you been ill with a virus lately?
    names: [viral infection, viral illness, had a virus, had a bug, just got over the flu]
  recent-cold:
    label: cold in the past two weeks
    column: E_116
    history: true
    question: Did you catch a cold in the past two weeks?
    names: [common cold, had a cold, head cold, upper respiratory infection, getting over a cold]
    chart:
      conditions: {snomed: [82272006, 54150009], icd-10-cm: [J00, J06.9], icd-9-cm: [460, 465.9]}
      status: any
      within: 14 days
  antibiotic-for-ear:
    label: recent antibiotic for an ear infection
    column: E_1
    history: true
    question: Are you on antibiotics by mouth for an ear infection, or were you lately?
    names: [antibiotics for my ear, treated for an ear infection, amoxicillin for otitis]
  sick-contact:
    label: contact with someone with the same symptoms
    column: E_41
    history: true
    question: In the past two weeks, have you been around anyone who was ill in the same way?
    names: [sick contact, sick contacts, someone had the same thing, it is going around, caught it from someone,
      others at home are sick, coworker has the same]
  pertussis-contact:
    label: contact with whooping cough
    column: E_40
    history: true
    question: Have you been around anyone with whooping cough?
    names: [pertussis exposure, exposed to whooping cough, near someone with pertussis]
  ebola-contact:
    label: contact with Ebola
    column: E_73
    history: true
    question: Have you been near a person with Ebola in the past month?
    names: [Ebola exposure, exposed to Ebola, cared for someone with Ebola]
  travel:
    kind: multiple
    label: travel abroad in the past four weeks
    column: E_204
    history: true
    values: world-regions
    blank: V_10
    question: If you have been abroad in the past four weeks, where did you go?
    names: [travel, travelled, traveled, trip, abroad, overseas, came back from, vacation]
  allergen-exposure:
    label: contact with a known allergen
    column: E_42
    question: Have you eaten or touched something that you are allergic to?
    names: [allergen exposure, ate something I am allergic to, exposed to an allergen, accidentally ate nuts]
  ate-dark-fish-or-cheese:
    label: ate dark fish or Swiss cheese
    column: E_187
    history: true
    question: Just before this began, had you eaten tuna, another dark fish, or Swiss cheese?
    names: [ate tuna, ate mackerel, ate mahi-mahi, ate fish, ate Swiss cheese]
  recent-surgery:
    label: surgery in the past month
    column: E_196
    history: true
    question: Have you had an operation in the past month?
    names: [recent surgery, recent operation, postoperative, just had surgery]
  immobility:
    label: over three days immobile in the past month
    column: E_110
    history: true
    question: In the past four weeks, were you kept off your feet for more than three days in a row?
    names: [immobilization, immobility, bed rest, bedbound, laid up for days, could not get up for days]
  recent-sedative-injection:
    label: recent hospital injection for nausea or agitation
    column: E_147
    history: true
    question: Lately, did a hospital give you a shot or a drip for nausea, agitation, aggression or intoxication?
    names: [injection for nausea, IV antiemetic, shot to calm me down, sedated in the emergency room]

  # Lung and airway history
  asthma:
    label: asthma or past use of a reliever inhaler
    column: E_124
    history: true
    question: Have you been told you have asthma, or been given an inhaler to open your airways?
    names: [asthma, asthmatic, bronchodilator, inhaler, puffer, albuterol, salbutamol, Ventolin]
    chart:
      conditions: asthma
      medications: reliever-inhaler
      notes: [asthma]
      status: any
  repeated-asthma-attacks:
    label: two or more asthma attacks in the past year
    column: E_46
    history: true
    question: In the past twelve months, has your asthma flared up at least twice?
    names: [several asthma attacks, frequent asthma attacks, recurrent asthma exacerbations]
  asthma-admission:
    label: hospital stay for asthma in the past year
    column: E_101
    history: true
    question: In the past twelve months, has asthma put you in hospital?
    names: [hospitalized for asthma, admitted for asthma, in hospital with an asthma attack]
  copd:
    label: COPD
    column: E_123
    history: true
    question: Have you been told you have COPD or emphysema?
    names: [chronic obstructive pulmonary disease, chronic obstructive lung disease, emphysema, chronic bronchitis]
    chart:
      conditions: copd
      notes: [chronic obstructive pulmonary disease]
  severe-copd:
    label: severe COPD
    column: E_31
    history: true
    question: Have you been told you have COPD that is severe?
    names: [advanced COPD, end-stage COPD, severe emphysema, bad COPD]
    chart:
      conditions: {snomed: [313299006]}
      notes: [severe COPD]
  copd-flare:
    label: COPD flare in the past year
    column: E_72
    history: true
    question: In the past twelve months, have you had a spell of worsened COPD?
    names: [COPD exacerbation, COPD flare-up, COPD attack]
    chart:
      conditions: copd-exacerbation
      status: past
      within: 1 year
  past-pneumonia:
    label: past pneumonia
    column: E_118
    history: true
    question: Have you had pneumonia before?
    names: [pneumonia, lung infection in the past]
    chart:
      conditions: [pneumonia, {icd-10-cm: [Z87.01], icd-9-cm: [V12.61]}]
      notes: [pneumonia]
      status: past
  past-pneumothorax:
    label: past spontaneous pneumothorax
    column: E_21
    history: true
    question: Has one of your lungs collapsed before, with no injury to cause it?
    names: [spontaneous pneumothorax, collapsed lung, lung collapsed]
    chart:
      conditions: {snomed: [80423007], icd-10-cm: [J93.0, J93.11, J93.12], icd-9-cm: [512.0, 512.81, 512.82]}
      notes: [spontaneous pneumothorax]
      status: past
  past-fluid-on-lungs:
    label: past fluid on the lungs
    column: E_5
    history: true
    question: Has fluid built up in your lungs before?
    names: [pulmonary edema, pulmonary oedema, water on the lungs, fluid in my lungs]
    chart:
      conditions: {snomed: [19242006, 40541001], icd-10-cm: [J81.0, J81.1], icd-9-cm: [518.4]}
      notes: [pulmonary edema]
      status: past
  cystic-fibrosis:
    label: cystic fibrosis
    column: E_18
    history: true
    question: Were you born with cystic fibrosis?
    names: [mucoviscidosis, CF]
    chart:
      conditions: {snomed: [190905008], icd-10-cm: [E84.0, E84.11, E84.19, E84.8, E84.9], icd-9-cm: [277.00, 277.02]}
      notes: [cystic fibrosis]
  sleep-apnea:
    label: obstructive sleep apnea
    column: E_186
    history: true
    question: Has a doctor told you that you have sleep apnea?
    names: [sleep apnea, sleep apnoea, OSA, use a CPAP]
    chart:
      conditions: {snomed: [78275009], icd-10-cm: [G47.33], icd-9-cm: [327.23]}
      notes: [obstructive sleep apnea]
      status: any
  chronic-sinusitis:
    label: chronic sinusitis
    column: E_119
    history: true
    question: Has a doctor told you that you have long-lasting sinusitis?
    names: [chronic rhinosinusitis, chronic sinus problems, constant sinus infections]
    chart:
      conditions: chronic-rhinosinusitis
      notes: [chronic sinusitis]
      status: any
  nasal-polyps:
    label: nasal polyps
    column: E_120
    history: true
    question: Have polyps been found in your nose?
    names: [nasal polyposis, polyps in my nose, growths in my nose]
    chart:
      conditions: {snomed: [52756005], icd-10-cm: [J33.0, J33.1, J33.8, J33.9], icd-9-cm: [471.0, 471.9]}
      notes: [nasal polyps]
  deviated-septum:
    label: deviated nasal septum
    column: E_121
    history: true
    question: Is the wall between your nostrils crooked?
    names: [deviated septum, septal deviation, crooked septum]
    chart:
      conditions: {snomed: [126660000], icd-10-cm: [J34.2], icd-9-cm: [470]}
  allergy-prone:
    label: tendency to allergies
    column: E_226
    history: true
    question: Do you get allergies, such as hay fever or eczema, more readily than most people?
    names: [atopy, atopic, hay fever, eczema, seasonal allergies, allergic rhinitis, prone to allergies]
    chart:
      conditions: {snomed: [61582004, 367498001, 446096008, 232353008, 24079001], icd-10-cm: [J30.1, J30.2, J30.81,
        J30.89, J30.9, L20.89, L20.9], icd-9-cm: [477.0, 477.8, 477.9, 691.8]}
      allergies: {snomed: [232350006, 232347008, 418689008, 419263009, 419474003]}
      notes: [allergic rhinitis]
      deniable: false
  food-allergy:
    label: severe food allergy
    column: E_12
    history: true
    question: Is there a food that you are seriously allergic to?
    names: [food allergy, peanut allergy, nut allergy, shellfish allergy, allergic to peanuts]
    chart:
      conditions: {snomed: [91941002], icd-9-cm: [995.60, 995.61]}
      status: any

  # Heart and vessel history
  hypertension:
    label: high blood pressure
    column: E_104
    history: true
    question: Has your blood pressure been found high, or are you treated for it?
    names: [hypertension, HTN, hypertensive, blood pressure pills, high BP, pressure runs high]
    chart:
      conditions: hypertension
      notes: [hypertension]
  high-cholesterol:
    label: high cholesterol
    column: E_71
    history: true
    question: Has your cholesterol been found high, or are you treated for it?
    names: [hypercholesterolemia, hyperlipidemia, dyslipidemia, statin, cholesterol pills]
    chart:
      conditions: {snomed: [55822004, 13644009], icd-10-cm: [E78.0, E78.00, E78.010, E78.011, E78.019, E78.2, E78.4,
        E78.41, E78.49, E78.5], icd-9-cm: [272.0, 272.2, 272.4]}
      notes: [hyperlipidemia]
  coronary-disease:
    label: past heart attack or angina
    column: E_105
    history: true
    question: Have you been diagnosed with angina or a heart attack?
    names: [myocardial infarction, heart attack, angina, coronary artery disease, CAD, coronary stent]
    chart:
      conditions: [acute-myocardial-infarction, {snomed: [399211009, 194828000], icd-10-cm: [I25.2, I20.0, I20.1,
        I20.2, I20.81, I20.89, I20.9, I25.110, I25.111, I25.112, I25.118, I25.119], icd-9-cm: [412, 413.9]}]
      notes: [myocardial infarction, angina]
      status: past
  heart-failure:
    label: heart failure
    column: E_106
    history: true
    question: Has a doctor told you that you have heart failure?
    names: [congestive heart failure, CHF, cardiac failure, weak heart]
    chart:
      conditions: heart-failure
      notes: [heart failure]
  valve-disease:
    label: heart valve disease
    column: E_22
    history: true
    question: Has a problem been found with a valve in your heart?
    names: [valvular heart disease, aortic stenosis, mitral regurgitation, leaky valve, bad heart valve]
    chart:
      conditions: {snomed: [368009, 48724000, 60573004, 60234000, 79619009], icd-10-cm: [I05.0, I05.1, I05.2, I05.8,
        I05.9, I06.0, I06.1, I06.2, I06.8, I06.9, I07.0, I07.1, I07.2, I07.8, I07.9, I08.0, I08.1, I08.2, I08.3,
        I08.8, I08.9, I34.0, I34.1, I34.2, I34.81, I34.89, I34.9, I35.0, I35.1, I35.2, I35.8, I35.9, I36.0, I36.1,
        I36.2, I36.8, I36.9, I37.0, I37.1, I37.2, I37.8, I37.9], icd-9-cm: [394.0, 396.3, 397.0, 424.0, 424.1, 424.2]}
      notes: [valvular heart disease]
  heart-defect:
    label: heart defect
    column: E_139
    history: true
    question: Were you born with a malformation of the heart?
    names: [congenital heart disease, congenital heart defect, hole in my heart, septal defect]
    chart:
      conditions: {snomed: [13213009, 70142008, 30288003], icd-10-cm: [Q20.0, Q20.1, Q20.2, Q20.3, Q20.4, Q20.5,
        Q20.6, Q20.8, Q20.9, Q21.0, Q21.10, Q21.11, Q21.12, Q21.13, Q21.14, Q21.15, Q21.16, Q21.19, Q21.20, Q21.21,
        Q21.22, Q21.23, Q21.3, Q21.4, Q21.8, Q21.9, Q24.9], icd-9-cm: [745.4, 745.5, 746.9]}
      notes: [congenital heart disease]
  past-pericarditis:
    label: past pericarditis
    column: E_3
    history: true
    question: Has the sac around your heart been inflamed before?
    names: [pericarditis, inflammation around my heart]
    chart:
      conditions: {snomed: [3238004], icd-10-cm: [I30.0, I30.1, I30.8, I30.9], icd-9-cm: [420.90, 420.91]}
      notes: [pericarditis]
      status: past
  past-stroke:
    label: past stroke
    column: E_107
    history: true
    question: Have you suffered a stroke at any time?
    names: [stroke, cerebrovascular accident, CVA, cerebral infarction]
    chart:
      conditions: [ischaemic-stroke, unspecified-stroke, {snomed: [275526006], icd-10-cm: [I69.30, I69.310, I69.311,
        I69.312, I69.313, I69.314, I69.315, I69.318, I69.319, I69.320, I69.321, I69.322, I69.323, I69.328, I69.331,
        I69.332, I69.333, I69.334, I69.339, I69.341, I69.342, I69.343, I69.344, I69.349, I69.351, I69.352, I69.353,
        I69.354, I69.359, I69.361, I69.362, I69.363, I69.364, I69.365, I69.369, I69.390, I69.391, I69.392, I69.393,
        I69.398]}]
      notes: [stroke]
      status: any
  poor-circulation:
    label: poor circulation
    column: E_108
    history: true
    question: Have you been told that your circulation is poor?
    names: [peripheral vascular disease, peripheral arterial disease, bad circulation, blocked arteries in my legs]
    chart:
      conditions: {snomed: [400047006, 399957001], icd-10-cm: [I73.9, I70.201, I70.202, I70.203, I70.208, I70.209,
        I70.211, I70.212, I70.213, I70.218, I70.219], icd-9-cm: [443.9, 440.20, 440.21]}
      notes: [peripheral vascular disease]
  past-dvt:
    label: past deep vein thrombosis
    column: E_109
    history: true
    question: Have you had a blood clot in a deep vein, such as in the leg?
    names: [deep vein thrombosis, deep venous thrombosis, DVT, blood clot in my leg]
    chart:
      conditions: {snomed: [128053003], icd-10-cm: [I82.401, I82.402, I82.403, I82.409, I82.411, I82.412, I82.413,
        I82.419, I82.421, I82.422, I82.423, I82.429, I82.431, I82.432, I82.433, I82.439, I82.501, I82.502, I82.503,
        I82.509], icd-9-cm: [453.40, 453.41, 453.42]}
      notes: [deep vein thrombosis]
      status: any

  # Other history
  diabetes:
    label: diabetes
    column: E_69
    history: true
    question: Are you diabetic?
    names: [diabetes mellitus, diabetic, T2DM, type 2 diabetes, type 1 diabetes, high blood sugar, sugar diabetes,
      take insulin]
    chart:
      conditions: diabetes
      notes: [diabetes]
  hyperthyroidism:
    label: overactive thyroid
    column: E_19
    history: true
    question: Have you been told that your thyroid is overactive?
    names: [hyperthyroidism, thyrotoxicosis, Graves disease]
    chart:
      conditions: {snomed: [34486009, 353295004], icd-10-cm: [E05.00, E05.01, E05.10, E05.11, E05.20, E05.21, E05.30,
        E05.31, E05.40, E05.41, E05.80, E05.81, E05.90, E05.91], icd-9-cm: [242.00, 242.90]}
      notes: [hyperthyroidism]
      status: any
  endocrine-disease:
    label: hormone disorder
    column: E_158
    history: true
    question: Has a doctor found a disorder of your hormones or glands?
    names: [endocrine disease, endocrine disorder, hormone problem, hormonal imbalance, hypothyroidism]
    chart:
      conditions: thyroid-dysfunction
      status: any
  obesity:
    label: marked overweight
    column: E_70
    history: true
    question: Do you weigh a good deal more than is healthy for your height?
    names: [obesity, obese, overweight, very heavy]
    chart:
      conditions: obesity
      observations: bmi
      present: age() >= 18 years and latest(result) >= 30 kg/m2
      absent: age() >= 18 years and latest(result) < 25 kg/m2
      notes: [obesity]
      within: 2 years
  underweight:
    label: underweight
    column: E_208
    history: true
    question: Do you weigh too little for your height (a BMI under 18.5)?
    names: [low BMI, very thin, too skinny, cachexia]
    chart:
      conditions: {snomed: [248342006], icd-10-cm: [R63.6], icd-9-cm: [783.22]}
      observations: bmi
      present: age() >= 18 years and latest(result) < 18.5 kg/m2
      absent: age() >= 18 years and latest(result) >= 18.5 kg/m2
      within: 1 year
  past-anemia:
    label: past anemia
    column: E_24
    history: true
    question: Have you been told at any time that you were anemic?
    names: [anemia, anaemia, anemic, low iron, low hemoglobin, low blood count]
    chart:
      conditions: {snomed: [271737000, 87522002], icd-10-cm: [D50.0, D50.1, D50.8, D50.9, D51.0, D51.1, D51.2, D51.3,
        D51.8, D51.9, D52.0, D52.1, D52.8, D52.9, D53.9, D62, D63.0, D63.1, D63.8, D64.9], icd-9-cm: [280.0, 280.9,
        281.9, 285.1, 285.21, 285.22, 285.29, 285.9]}
      notes: [anemia]
      status: past
  chronic-kidney-failure:
    label: chronic kidney failure
    column: E_113
    history: true
    question: Have your kidneys been failing over the long term?
    names: [chronic kidney disease, chronic renal failure, CKD, ESRD, kidney failure, bad kidneys]
    chart:
      conditions: {snomed: [433144002, 431857002, 433146000, 46177005, 90688005], icd-10-cm: [N18.3, N18.30, N18.31,
        N18.32, N18.4, N18.5, N18.6], icd-9-cm: [585.3, 585.4, 585.5, 585.6]}
      notes: [end stage kidney disease]
      deniable: false
  dialysis:
    label: dialysis
    column: E_8
    history: true
    question: Are you on dialysis?
    names: [hemodialysis, haemodialysis, peritoneal dialysis, kidney machine]
    chart:
      conditions: dialysis-dependence
  nephrotic-syndrome:
    label: kidneys that leak protein
    column: E_197
    history: true
    question: Have you been told that your kidneys leak protein?
    names: [nephrotic syndrome, proteinuria, protein in my urine]
    chart:
      conditions: {snomed: [52254009], icd-10-cm: [N04.0, N04.1, N04.20, N04.21, N04.22, N04.29, N04.3, N04.4, N04.5,
        N04.6, N04.7, N04.8, N04.9, N04.A, N04.B1, N04.B2], icd-9-cm: [581.81, 581.9]}
      notes: [nephrotic syndrome]
  cirrhosis:
    label: cirrhosis
    column: E_126
    history: true
    question: Has cirrhosis been found in your liver?
    names: [liver cirrhosis, hepatic cirrhosis, scarred liver]
    chart:
      conditions: {snomed: [19943007], icd-10-cm: [K70.30, K70.31, K74.3, K74.4, K74.5, K74.60, K74.69], icd-9-cm:
        [571.2, 571.5, 571.6]}
      notes: [cirrhosis]
  chronic-pancreatitis:
    label: chronic pancreatitis
    column: E_6
    history: true
    question: Is your pancreas inflamed over the long term?
    names: [long-standing pancreatitis, inflamed pancreas]
    chart:
      conditions: {snomed: [235494005], icd-10-cm: [K86.0, K86.1], icd-9-cm: [577.1]}
      notes: [chronic pancreatitis]
  reflux-disease:
    label: diagnosed acid reflux
    column: E_125
    history: true
    question: Has a doctor told you that you have acid reflux?
    names: [gastroesophageal reflux disease, GERD, GORD, acid reflux, reflux disease]
    chart:
      conditions: gastro-oesophageal-reflux
      notes: [gastroesophageal reflux disease]
      status: any
  hiatal-hernia:
    label: hiatal hernia
    column: E_98
    history: true
    question: Has a hiatus hernia been found, with part of your stomach pushing up into your chest?
    names: [hiatus hernia, diaphragmatic hernia]
    chart:
      conditions: {snomed: [84089009], icd-10-cm: [K44.0, K44.1, K44.9], icd-9-cm: [553.3]}
      notes: [hiatal hernia]
  inflammatory-bowel-disease:
    label: Crohn's disease or ulcerative colitis
    column: E_47
    history: true
    question: Have you been diagnosed with ulcerative colitis or Crohn's?
    names: [inflammatory bowel disease, IBD, Crohn's disease, Crohn's, ulcerative colitis]
    chart:
      conditions: {snomed: [24526004, 34000006, 64766004], icd-10-cm: [K50.90, K50.00, K50.10, K50.80, K51.00, K51.80,
        K51.90], icd-9-cm: [555.0, 555.1, 555.2, 555.9, 556.9]}
      notes: [inflammatory bowel disease]
  active-cancer:
    label: active cancer
    column: E_34
    history: true
    question: Are you living with a cancer at present?
    names: [cancer, malignancy, on chemotherapy, being treated for cancer]
    chart:
      conditions: cancer
      within: 2 years
  metastatic-cancer:
    label: metastatic cancer
    column: E_37
    history: true
    question: Do you have a cancer that has spread to other parts of the body?
    names: [metastases, metastasis, stage four cancer, cancer has spread]
    chart:
      conditions: {snomed: [128462008, 94260004, 314994000], icd-10-cm: [C78.00, C78.01, C78.02, C78.1, C78.2, C78.30,
        C78.39, C78.4, C78.5, C78.6, C78.7, C78.80, C78.89, C79.00, C79.01, C79.02, C79.10, C79.11, C79.19, C79.2,
        C79.31, C79.32, C79.40, C79.49, C79.51, C79.52, C79.60, C79.61, C79.62, C79.63, C79.70, C79.71, C79.72,
        C79.81, C79.82, C79.89, C79.9], icd-9-cm: [197.0, 197.7, 198.3, 198.5]}
  lymph-nodes-removed:
    label: lymph nodes removed
    column: E_137
    history: true
    question: Has a surgeon taken out any of your lymph nodes?
    names: [lymphadenectomy, lymph node dissection, nodes taken out]
  hiv:
    label: HIV infection
    column: E_2
    history: true
    question: Have you tested positive for HIV?
    names: [HIV, HIV-positive, human immunodeficiency virus, AIDS]
    chart:
      conditions: hiv
      notes: [HIV]
  immunosuppression:
    label: weakened immune system
    column: E_227
    history: true
    question: Is your immune system weakened, by illness or by treatment?
    names: [immunosuppressed, immunocompromised, immunodeficiency, weak immune system, anti-rejection drugs]
    chart:
      conditions: {snomed: [370388006], icd-10-cm: [D84.81, D84.821, D84.822, D84.89, D84.9, Z94.0, Z94.1, Z94.2,
        Z94.4], icd-9-cm: [V42.0, V42.1, V42.7]}
      notes: [immunosuppression]
  rheumatoid-arthritis:
    label: rheumatoid arthritis
    column: E_20
    history: true
    question: Has a doctor told you that you have rheumatoid arthritis?
    names: [rheumatoid disease, rheumatoid]
    chart:
      conditions: {snomed: [69896004], icd-10-cm: [M05.9, M05.79, M06.00, M06.9], icd-9-cm: [714.0]}
      notes: [rheumatoid arthritis]
  fibromyalgia:
    label: fibromyalgia
    column: E_138
    history: true
    question: Have you been diagnosed with fibromyalgia?
    names: [fibromyalgia syndrome, fibro]
    chart:
      conditions: {snomed: [203082005], icd-10-cm: [M79.7]}
      notes: [fibromyalgia]
  osteoporosis-treatment:
    label: treatment for osteoporosis
    column: E_153
    history: true
    question: Do you take anything for thinning bones (osteoporosis)?
    names: [osteoporosis, brittle bones, thin bones, bisphosphonate, alendronate]
    chart:
      medications: {rxnorm: [46041], names: [alendronate, alendronic, risedronate, ibandronate, teriparatide, fosamax,
        prolia]}
  parkinsons-disease:
    label: Parkinson's disease
    column: E_95
    history: true
    question: Have you been diagnosed with Parkinson's?
    names: [Parkinson's, Parkinson disease, parkinsonism]
    chart:
      conditions: {snomed: [49049000], icd-10-cm: [G20, G20.A1, G20.A2, G20.B1, G20.B2, G20.C], icd-9-cm: [332.0]}
      notes: [Parkinson disease]
  past-head-injury:
    label: past head injury
    column: E_185
    history: true
    question: Have you injured your head at any time?
    names: [head trauma, head injury, concussion, traumatic brain injury, hit my head]
    chart:
      conditions: {snomed: [82271004, 127295002, 62564004, 62106007, 275272006], icd-10-cm: [Z87.820], icd-9-cm:
        [V15.52]}
      notes: [head injury]
      status: any
  past-depression:
    label: diagnosed depression
    column: E_80
    history: true
    question: Has a doctor at any time told you that you had depression?
    names: [depression, major depressive disorder, clinically depressed]
    chart:
      conditions: {snomed: [35489007, 370143000, 36923009], icd-10-cm: [F32.0, F32.1, F32.2, F32.3, F32.4, F32.5,
        F32.9, F32.A, F33.0, F33.1, F33.2, F33.3, F33.40, F33.41, F33.42, F33.8, F33.9], icd-9-cm: [296.20, 296.30,
        311]}
      notes: [major depressive disorder]
      status: any
  chronic-anxiety:
    label: long-standing anxiety
    column: E_81
    history: true
    question: Has anxiety been a long-running problem for you?
    names: [anxiety disorder, generalized anxiety disorder, chronic anxiety, always been anxious]
    chart:
      conditions: {snomed: [21897009], icd-10-cm: [F41.1], icd-9-cm: [300.02]}
      notes: [generalized anxiety disorder]
      deniable: false
  premature-birth:
    label: premature or complicated birth
    column: E_160
    history: true
    question: Did you arrive early as a baby, or were there problems at your birth?
    names: [born premature, born early, preemie, prematurity, birth complications]
  vaccinated:
    label: vaccinations up to date
    column: E_209
    history: true
    question: Have you had all the vaccines that are due at your age?
    names: [immunizations up to date, fully vaccinated, had all my shots, had my jabs]

  # Medicines
  nsaid-use:
    label: anti-inflammatory painkillers
    column: E_10
    history: true
    question: Have you lately used anti-inflammatory painkillers, such as ibuprofen or naproxen?
    names: [NSAID, NSAIDs, anti-inflammatories, ibuprofen, naproxen, diclofenac, Advil, Aleve, Motrin]
    chart:
      medications: systemic-nsaid
      status: any
      within: 14 days
  corticosteroid-use:
    label: corticosteroids
    column: E_44
    history: true
    question: Are you on steroid medicine, such as prednisone?
    names: [steroids, prednisone, prednisolone, cortisone, dexamethasone]
    chart:
      medications: systemic-steroid
  antipsychotic-use:
    label: antipsychotic in the past week
    column: E_15
    history: true
    question: In the past week, have you had an antipsychotic, such as haloperidol or risperidone?
    names: [antipsychotic, neuroleptic, haloperidol, Haldol, risperidone, olanzapine, quetiapine]
    chart:
      medications: {rxnorm: [5093, 35636, 61381, 51272, 89013], names: [haloperidol, haldol, risperidone, olanzapine,
        quetiapine, aripiprazole, ziprasidone, paliperidone, lurasidone, clozapine, chlorpromazine, fluphenazine,
        perphenazine]}
      status: any
      within: 7 days
  hormone-use:
    label: hormone treatment
    column: E_100
    history: true
    question: Are you on hormones, such as the pill or hormone replacement?
    names: [hormones, hormone replacement, HRT, estrogen, birth control pill, oral contraceptive, testosterone]
    chart:
      medications: {rxnorm: [4083, 4124, 10379], names: [estradiol, estrogens, medroxyprogesterone, norethindrone,
        testosterone]}
  doac-use:
    label: direct oral anticoagulant
    column: E_146
    history: true
    question: Are you on one of the newer blood thinners, such as apixaban or rivaroxaban?
    names: [DOAC, NOAC, apixaban, rivaroxaban, dabigatran, edoxaban, Eliquis, Xarelto, blood thinner]
    chart:
      medications: [apixaban, rivaroxaban, dabigatran, edoxaban]
  calcium-blocker-use:
    label: calcium channel blocker
    column: E_149
    history: true
    question: Are you on amlodipine, diltiazem or another calcium channel blocker?
    names: [amlodipine, nifedipine, diltiazem, verapamil, Norvasc]
    chart:
      medications: {rxnorm: [17767, 3443, 11170, 7417], names: [amlodipine, diltiazem, verapamil, nifedipine,
        felodipine, nicardipine, isradipine]}
  vasodilator-use:
    label: vasodilator
    column: E_184
    history: true
    question: Are you on a medicine that widens blood vessels, such as nitroglycerin?
    names: [vasodilators, nitrates, nitroglycerin, isosorbide, hydralazine, medicine to open my blood vessels]
    chart:
      medications: {rxnorm: [4917, 5470, 6058], names: [nitroglycerin, hydralazine, isosorbide]}
  decongestant-use:
    label: recent decongestant or similar stimulant
    column: E_213
    history: true
    question: Have you lately used a decongestant, or another over-the-counter product that can rev you up?
    names: [decongestant, decongestants, pseudoephedrine, Sudafed, cold medicine, caffeine pills]
    chart:
      medications: {rxnorm: [8896], names: [pseudoephedrine, sudafed]}
      status: any
      within: 7 days

  # Habits, home and work
  smoker:
    label: smoking
    column: E_79
    history: true
    question: Are you a daily cigarette smoker?
    names: [smoker, smoke, smokes, cigarettes, tobacco use, pack a day, smoking, light up, cigs]
    chart:
      conditions: {snomed: [449868002], icd-10-cm: [F17.210], icd-9-cm: [305.1]}
      observations: smoking-status
      present: {title: Daily smoker, snomed: [449868002, 428071000124103]}
      absent: {title: Not a smoker, snomed: [266919005, 8517006]}
      within: 1 year
  former-smoker:
    label: past smoking
    column: E_191
    history: true
    question: Did you once smoke every day, and then give it up?
    names: [former smoker, ex-smoker, quit smoking, used to smoke, gave up smoking]
    chart:
      conditions: {snomed: [8517006], icd-10-cm: [Z87.891], icd-9-cm: [V15.82]}
      observations: smoking-status
      present: {title: Former smoker, snomed: [8517006]}
      absent: {title: Never a smoker, snomed: [266919005]}
  secondhand-smoke:
    label: secondhand smoke
    column: E_222
    history: true
    question: Do you breathe other people's cigarette smoke most days?
    names: [passive smoking, second-hand smoke, live with a smoker, people smoke around me]
    chart:
      conditions: {snomed: [43381005], icd-10-cm: [Z77.22]}
  heavy-drinking:
    label: heavy drinking
    column: E_78
    history: true
    question: Do you drink heavily, or depend on alcohol?
    names: [alcohol abuse, alcohol use disorder, alcoholism, alcoholic, drink too much, drink a lot, heavy drinker,
      drinking problem, booze, binge drinking]
    chart:
      conditions: {snomed: [7200002, 15167005, 66590003, 10939881000119105], icd-10-cm: [F10.10, F10.20, F10.129,
        F10.229, F10.239], icd-9-cm: [303.90, 303.91, 305.00, 305.01]}
      notes: [alcohol use disorder]
      within: 2 years
  injecting-drugs:
    label: injecting drugs
    column: E_61
    history: true
    question: Do you inject street drugs?
    names: [intravenous drug use, IV drug use, IVDU, shoot up, inject heroin]
    chart:
      notes: [intravenous drug use]
      within: 1 year
  stimulant-drugs:
    label: regular use of stimulant drugs
    column: E_62
    history: true
    question: Do you often use cocaine, amphetamines or similar drugs?
    names: [stimulants, cocaine, amphetamines, methamphetamine, meth, uppers]
    chart:
      conditions: {icd-10-cm: [F14.10, F14.20, F15.10, F15.20], icd-9-cm: [304.20, 305.60, 305.70]}
      within: 1 year
  coffee-or-tea:
    label: regular coffee or tea
    column: E_35
    history: true
    question: Is coffee or tea a habit of yours?
    names: [coffee, tea, caffeine, coffee drinker]
  energy-drinks:
    label: regular energy drinks
    column: E_60
    history: true
    question: Are energy drinks a habit of yours?
    names: [energy drinks, energy drink, Red Bull]
  poor-diet:
    label: poor diet
    column: E_7
    history: true
    question: Would you say that you eat badly?
    names: [unhealthy diet, malnutrition, junk food, do not eat well, eat badly]
  regular-exercise:
    label: exercise four or more times a week
    column: E_143
    history: true
    question: Do you work out or play sport at least four times a week?
    names: [regular exercise, work out, go to the gym, physically active, athlete]
  large-household:
    label: living with four or more people
    column: E_48
    history: true
    question: Do at least four other people share your home?
    names: [crowded home, big household, large family at home, full house]
  daycare:
    label: attending or working in daycare
    column: E_49
    history: true
    question: Do you spend your days at a daycare, as a child or as staff?
    names: [daycare, day care, nursery, preschool, childcare]
  lives-rural:
    label: living in the countryside
    column: E_183
    history: true
    question: Is your home in the countryside?
    names: [rural area, live in the country, live on a farm, small village]
  lives-suburban:
    label: living in a suburb
    column: E_195
    history: true
    question: Is your home in a suburb?
    names: [suburbs, suburban, outskirts of town]
  lives-in-city:
    label: living in a large city
    column: E_207
    history: true
    question: Is your home in a large city?
    names: [big city, urban area, downtown, live in the city]
  farm-work:
    label: farm work
    column: E_198
    history: true
    question: Is your job in farming?
    names: [agriculture, farmer, farmhand, work on a farm]
  construction-work:
    label: construction work
    column: E_199
    history: true
    question: Is your job in the building trade?
    names: [construction, builder, construction worker, building sites]
  mine-work:
    label: mine work
    column: E_200
    history: true
    question: Is your job in mining?
    names: [miner, mining, work in a mine, quarry]
  asian-descent:
    label: Asian descent
    column: E_17
    history: true
    question: Does your family come from Asia?
    names: [Asian, Asian ancestry, Asian heritage, Asian background]

  # Family
  croup-self-or-family:
    label: croup in the patient or a relative
    column: E_4
    history: true
    question: Has croup affected you or a relative before?
    names: [had croup, history of croup, croup runs in the family]
    chart:
      conditions: {snomed: [71186008], icd-10-cm: [J05.0], icd-9-cm: [464.4]}
      relatives: {snomed: [71186008], icd-10-cm: [J05.0]}
      status: past
  migraine-self-or-family:
    label: migraine in the patient or a relative
    column: E_99
    history: true
    question: Do you or any of your relatives get migraines?
    names: [migraine, migraines, migraines run in the family]
    chart:
      conditions: {snomed: [37796009, 124171000119105], icd-10-cm: [G43.009, G43.109, G43.709, G43.909, G43.919],
        icd-9-cm: [346.00, 346.10, 346.90]}
      relatives: {snomed: [37796009], icd-10-cm: [G43.909]}
      notes: [migraine]
      deniable: false
      status: any
  family-cluster-headache:
    label: cluster headache in the family
    column: E_25
    history: true
    question: Does a relative get cluster headaches?
    names: [family history of cluster headache, cluster headaches run in the family, relative with cluster headaches]
    chart:
      relatives: {snomed: [193031009], icd-10-cm: [G44.009]}
  family-anemia:
    label: anemia in the family
    column: E_26
    history: true
    question: Has a relative been found to be anemic?
    names: [family history of anemia, anemia runs in the family, relative with anemia]
    chart:
      conditions: {icd-9-cm: [V18.2]}
      relatives: {snomed: [271737000, 87522002], icd-10-cm: [D50.9, D64.9]}
  family-myasthenia:
    label: myasthenia gravis in the family
    column: E_28
    history: true
    question: Does a relative have myasthenia gravis?
    names: [family history of myasthenia gravis, myasthenia runs in the family]
    chart:
      relatives: {snomed: [91637004], icd-10-cm: [G70.00]}
  family-mental-illness:
    label: mental illness in the close family
    column: E_29
    history: true
    question: Has a parent, brother, sister or child of yours had a mental illness?
    names: [family psychiatric history, family history of mental illness, mental illness runs in the family]
    chart:
      conditions: {icd-10-cm: [Z81.8], icd-9-cm: [V17.0]}
  family-allergies:
    label: allergies in the close family
    column: E_86
    history: true
    question: Do hay fever, eczema or other allergies run in your close family?
    names: [family history of atopy, family history of allergies, allergies run in the family, relative with hay fever
      or eczema]
  family-asthma:
    label: asthma in the family
    column: E_87
    history: true
    question: Does asthma run in your family?
    names: [family history of asthma, asthma runs in the family, relative with asthma]
    chart:
      conditions: {snomed: [160377001], icd-9-cm: [V17.5]}
      relatives: asthma
  mother-asthma:
    label: mother with asthma
    column: E_142
    history: true
    question: Is your mother asthmatic?
    names: [maternal asthma, my mother has asthma, my mom has asthma]
  family-pneumothorax:
    label: pneumothorax in the family
    column: E_165
    history: true
    question: Has a relative had a collapsed lung?
    names: [family history of pneumothorax, relative with a collapsed lung]
    chart:
      relatives: {snomed: [36118008, 80423007], icd-10-cm: [J93.11, J93.9]}
  family-pancreatic-cancer:
    label: pancreatic cancer in the family
    column: E_223
    history: true
    question: Has a close relative had cancer of the pancreas?
    names: [family history of pancreatic cancer, relative with pancreatic cancer]
    chart:
      relatives: {snomed: [363418001], icd-10-cm: [C25.9]}
  family-lung-cancer:
    label: lung cancer in the family
    column: E_224
    history: true
    question: Has a relative had cancer of the lung?
    names: [family history of lung cancer, relative with lung cancer]
    chart:
      conditions: {icd-10-cm: [Z80.1], icd-9-cm: [V16.1]}
      relatives: {snomed: [363358000, 93880001, 254637007, 254632001], icd-10-cm: [C34.90]}
  family-early-heart-disease:
    label: heart disease before 50 in the close family
    column: E_225
    history: true
    question: Did a close relative have heart or artery disease before turning 50?
    names: [family history of premature coronary disease, heart disease runs in the family, relative had a heart
      attack young]

conditions:
  myocardial-infarction:
    label: Heart attack (NSTEMI or STEMI)
    column: Possible NSTEMI / STEMI
    codes: {icd-10: I21, snomed: '22298006'}
    dangerous: true
    specialties: [cardiology, emergency medicine]
    findings: [sweating, constant-fatigue, early-fullness, pain, pain-character, pain-site, pain-radiation,
      pain-intensity, pain-precision, pain-onset, shortness-of-breath, nausea, travel, hypertension,
      high-cholesterol, coronary-disease, poor-circulation, diabetes, obesity, hiv, smoker, former-smoker,
      family-early-heart-disease]
  unstable-angina:
    label: Unstable angina
    column: Unstable angina
    codes: {icd-10: I20.0, snomed: '4557003'}
    dangerous: true
    specialties: [cardiology, emergency medicine]
    findings: [sweating, constant-fatigue, pain, pain-character, pain-site, pain-radiation, pain-intensity,
      pain-precision, pain-onset, chest-pain-at-rest, worse-on-exertion, worsening-with-less-effort,
      shortness-of-breath, nausea, travel, hypertension, high-cholesterol, coronary-disease, diabetes,
      obesity, smoker, heavy-drinking, regular-exercise, family-early-heart-disease]
  stable-angina:
    label: Stable angina
    column: Stable angina
    codes: {icd-10: I20.8, snomed: '233819005'}
    specialties: [cardiology]
    findings: [constant-fatigue, pain, pain-character, pain-site, pain-radiation, pain-intensity,
      pain-precision, pain-onset, worse-on-exertion, shortness-of-breath, travel, hypertension,
      high-cholesterol, coronary-disease, diabetes, obesity, smoker, heavy-drinking, regular-exercise,
      family-early-heart-disease]
  acute-pulmonary-edema:
    label: Acute pulmonary edema
    column: Acute pulmonary edema
    codes: {icd-10: J81.0, snomed: '40541001'}
    dangerous: true
    specialties: [cardiology, pulmonology, emergency medicine]
    findings: [sweating, malaise, swelling, swelling-site, pain, pain-character, pain-site, pain-radiation,
      pain-intensity, pain-precision, pain-onset, worse-on-exertion, worse-lying-down, shortness-of-breath,
      breathless-at-night, travel, past-fluid-on-lungs, hypertension, coronary-disease, heart-failure,
      dialysis]
  atrial-fibrillation:
    label: Atrial fibrillation or flutter
    column: Atrial fibrillation
    codes: {icd-10: I48, snomed: '49436004'}
    specialties: [cardiology]
    findings: [worse-on-exertion, shortness-of-breath, palpitations, irregular-heartbeat, mild-dizziness,
      travel, severe-copd, hypertension, coronary-disease, valve-disease, heart-defect, diabetes,
      hyperthyroidism, obesity]
  psvt:
    label: Paroxysmal supraventricular tachycardia
    column: PSVT
    codes: {icd-10: I47.1, snomed: '67198005'}
    dangerous: true
    specialties: [cardiology, emergency medicine]
    findings: [pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision, pain-onset,
      shortness-of-breath, palpitations, mild-dizziness, near-fainting, feeling-anxious, travel,
      decongestant-use, stimulant-drugs, coffee-or-tea, energy-drinks]
  myocarditis:
    label: Myocarditis
    column: Myocarditis
    codes: {icd-10: I51.4, snomed: '50920009'}
    dangerous: true
    specialties: [cardiology, infectious disease]
    findings: [malaise, pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision,
      pain-onset, worse-on-exertion, worse-lying-down, shortness-of-breath, breathless-on-effort,
      palpitations, irritability, recent-viral-infection, travel]
  pericarditis:
    label: Pericarditis
    column: Pericarditis
    codes: {icd-10: I30, snomed: '3238004'}
    specialties: [cardiology]
    findings: [pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision, pain-onset,
      pleuritic-pain, worse-lying-down, shortness-of-breath, palpitations, recent-viral-infection, travel,
      past-pericarditis]
  localized-edema:
    label: Edema without lung involvement
    column: Localized edema
    codes: {icd-10: R60.0, snomed: '274724004'}
    specialties: [primary care, nephrology, cardiology]
    findings: [weight-gain, swelling, swelling-site, pain, pain-character, pain-site, pain-radiation,
      pain-intensity, pain-precision, pain-onset, worse-lying-down, shortness-of-breath, breathless-at-night,
      travel, sleep-apnea, heart-failure, valve-disease, past-dvt, endocrine-disease, nephrotic-syndrome,
      cirrhosis, lymph-nodes-removed, nsaid-use, corticosteroid-use, calcium-blocker-use]
  pulmonary-embolism:
    label: Pulmonary embolism
    column: Pulmonary embolism
    codes: {icd-10: I26, snomed: '59282003'}
    dangerous: true
    specialties: [pulmonology, emergency medicine, hematology]
    findings: [swelling, swelling-site, pain, pain-character, pain-site, pain-radiation, pain-intensity,
      pain-precision, pain-onset, pleuritic-pain, shortness-of-breath, coughing-blood, fainting, travel,
      recent-surgery, immobility, past-dvt, active-cancer, hormone-use]
  spontaneous-pneumothorax:
    label: Spontaneous pneumothorax
    column: Spontaneous pneumothorax
    codes: {icd-10: J93, snomed: '80423007'}
    dangerous: true
    specialties: [pulmonology, emergency medicine, surgery]
    findings: [swelling, pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision,
      pain-onset, chest-pain-at-rest, pleuritic-pain, worse-on-exertion, shortness-of-breath, travel, copd,
      past-pneumothorax, smoker, family-pneumothorax]
  pneumonia:
    label: Pneumonia
    column: Pneumonia
    codes: {icd-10: J18, snomed: '233604007'}
    specialties: [pulmonology, infectious disease]
    findings: [fever, chills, malaise, muscle-aches, early-fullness, pain, pain-character, pain-site,
      pain-radiation, pain-intensity, pain-precision, pain-onset, pleuritic-pain, worse-at-night,
      shortness-of-breath, cough, coloured-sputum, coughing-blood, runny-or-blocked-nose, rash, rash-colour,
      rash-peeling, rash-raised, rash-site, rash-pain, rash-over-1-cm, rash-itch, travel, recent-surgery,
      asthma, copd, past-pneumonia, heart-failure, past-stroke, underweight, parkinsons-disease, vaccinated,
      smoker, heavy-drinking]
  bronchitis:
    label: Bronchitis
    column: Bronchitis
    codes: {icd-10: J40, snomed: '32398004'}
    specialties: [pulmonology, primary care]
    findings: [fever, pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision,
      pain-onset, worse-at-night, shortness-of-breath, wheeze, cough, coloured-sputum, runny-or-blocked-nose,
      sore-throat, travel, copd, vaccinated, smoker]
  bronchiolitis:
    label: Bronchiolitis
    column: Bronchiolitis
    codes: {icd-10: J21, snomed: '4120002'}
    specialties: [pediatrics, pulmonology]
    findings: [fever, poor-appetite, shortness-of-breath, pauses-in-breathing, wheeze, cough,
      runny-or-blocked-nose, travel, vaccinated, large-household, lives-rural, lives-suburban, mother-asthma]
  bronchiectasis:
    label: Bronchiectasis
    column: Bronchiectasis
    codes: {icd-10: J47, snomed: '12295008'}
    specialties: [pulmonology]
    findings: [shortness-of-breath, cough, coloured-sputum, coughing-blood, travel, asthma, copd,
      past-pneumonia, cystic-fibrosis, inflammatory-bowel-disease, immunosuppression, rheumatoid-arthritis,
      asian-descent]
  asthma-exacerbation:
    label: Asthma attack or bronchospasm
    column: Bronchospasm / acute asthma exacerbation
    codes: {icd-10: J45, snomed: '281239006'}
    dangerous: true
    specialties: [pulmonology, allergy and immunology]
    findings: [shortness-of-breath, wheeze, cough, recent-cold, travel, asthma, repeated-asthma-attacks,
      asthma-admission, chronic-sinusitis, allergy-prone, secondhand-smoke, lives-in-city, family-asthma]
  copd-exacerbation:
    label: COPD exacerbation
    column: Acute COPD exacerbation / infection
    codes: {icd-10: J44.1, snomed: '195951007'}
    dangerous: true
    specialties: [pulmonology]
    findings: [shortness-of-breath, wheeze, cough, coloured-sputum, travel, copd, severe-copd, copd-flare,
      reflux-disease, smoker, farm-work, construction-work, mine-work]
  tuberculosis:
    label: Tuberculosis
    column: Tuberculosis
    codes: {icd-10: A15, snomed: '56717001'}
    dangerous: true
    specialties: [infectious disease, pulmonology]
    findings: [fever, weight-loss, shortness-of-breath, cough, coughing-blood, travel, diabetes, underweight,
      hiv, corticosteroid-use, heavy-drinking, injecting-drugs]
  lung-cancer:
    label: Lung cancer
    column: Pulmonary neoplasm
    codes: {icd-10: C34, snomed: '363358000'}
    dangerous: true
    specialties: [oncology, pulmonology]
    findings: [constant-fatigue, early-fullness, weight-loss, pain, pain-character, pain-site, pain-radiation,
      pain-intensity, pain-precision, pain-onset, shortness-of-breath, cough, coughing-blood, travel, smoker,
      former-smoker, secondhand-smoke, family-lung-cancer]
  sarcoidosis:
    label: Sarcoidosis
    column: Sarcoidosis
    codes: {icd-10: D86, snomed: '31541009'}
    specialties: [pulmonology, rheumatology]
    findings: [swollen-glands, pain, pain-character, pain-site, pain-radiation, pain-intensity,
      pain-precision, pain-onset, shortness-of-breath, red-eyes, seizure, rash, rash-colour, rash-peeling,
      rash-raised, rash-site, rash-pain, rash-over-1-cm, rash-itch, vaginal-discharge, travel, obesity,
      farm-work]
  rib-fracture:
    label: Spontaneous rib fracture
    column: Spontaneous rib fracture
    codes: {icd-10: S22.3, snomed: '33737001'}
    specialties: [emergency medicine, surgery]
    findings: [swelling, pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision,
      pain-onset, pleuritic-pain, pain-on-movement, shortness-of-breath, cough, coughing-fits, travel,
      metastatic-cancer, osteoporosis-treatment, heavy-drinking]
  upper-respiratory-infection:
    label: Upper respiratory tract infection
    column: URTI
    codes: {icd-10: J06.9, snomed: '54150009'}
    specialties: [primary care, otolaryngology, infectious disease]
    findings: [fever, sweating, muscle-aches, pain, pain-character, pain-site, pain-radiation, pain-intensity,
      pain-precision, pain-onset, cough, coloured-sputum, runny-or-blocked-nose, sore-throat, sick-contact,
      travel, smoker, secondhand-smoke, large-household, daycare]
  influenza:
    label: Influenza or a flu-like illness
    column: Influenza
    codes: {icd-10: J11.1, snomed: '6142004'}
    specialties: [infectious disease, primary care]
    findings: [fever, chills, sweating, exhaustion, muscle-aches, early-fullness, pain, pain-character,
      pain-site, pain-radiation, pain-intensity, pain-precision, pain-onset, cough, runny-or-blocked-nose,
      sore-throat, rash, rash-colour, rash-peeling, rash-raised, rash-site, rash-pain, rash-over-1-cm,
      rash-itch, travel, immunosuppression, smoker]
  whooping-cough:
    label: Whooping cough
    column: Whooping cough
    codes: {icd-10: A37, snomed: '27836007'}
    specialties: [infectious disease, pediatrics]
    findings: [whoop, coughing-fits, vomiting-after-cough, pertussis-contact, travel, asthma, obesity,
      vaccinated]
  viral-pharyngitis:
    label: Viral pharyngitis
    column: Viral pharyngitis
    codes: {icd-10: J02.9, snomed: '1532007'}
    specialties: [primary care, otolaryngology]
    findings: [fever, pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision,
      pain-onset, cough, coughing-blood, runny-or-blocked-nose, sick-contact, travel, immunosuppression,
      smoker, large-household, daycare]
  acute-laryngitis:
    label: Acute laryngitis
    column: Acute laryngitis
    codes: {icd-10: J04.0, snomed: '6655004'}
    specialties: [otolaryngology, primary care]
    findings: [fever, pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision,
      pain-onset, cough, hoarseness, recent-cold, travel, smoker, large-household, daycare]
  epiglottitis:
    label: Epiglottitis
    column: Epiglottitis
    codes: {icd-10: J05.1, snomed: '80384002'}
    dangerous: true
    specialties: [otolaryngology, emergency medicine]
    findings: [fever, pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision,
      pain-onset, pain-eased-leaning-forward, shortness-of-breath, stridor, hoarseness, difficulty-swallowing,
      drooling, travel, hypertension, diabetes, vaccinated, heavy-drinking, stimulant-drugs]
  croup:
    label: Croup
    column: Croup
    codes: {icd-10: J05.0, snomed: '71186008'}
    dangerous: true
    specialties: [pediatrics, otolaryngology]
    findings: [fever, worse-at-night, shortness-of-breath, stridor, barking-cough, runny-or-blocked-nose,
      drooling, travel, vaccinated, croup-self-or-family]
  laryngospasm:
    label: Laryngospasm
    column: Larygospasm
    codes: {icd-10: J38.5, snomed: '406444002'}
    dangerous: true
    specialties: [otolaryngology, emergency medicine]
    findings: [stridor, recent-cold, travel, asthma, reflux-disease, smoker, secondhand-smoke]
  acute-otitis-media:
    label: Acute otitis media
    column: Acute otitis media
    codes: {icd-10: H66.9, snomed: '3110003'}
    specialties: [otolaryngology, pediatrics]
    findings: [fever, pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision,
      pain-onset, cough, runny-or-blocked-nose, irritability, antibiotic-for-ear, travel, vaccinated]
  acute-rhinosinusitis:
    label: Acute rhinosinusitis
    column: Acute rhinosinusitis
    codes: {icd-10: J01, snomed: '15805002'}
    specialties: [otolaryngology, primary care]
    findings: [fever, pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision,
      pain-onset, cough, runny-or-blocked-nose, coloured-nasal-discharge, loss-of-smell, recent-cold, travel,
      asthma, past-pneumonia, nasal-polyps, deviated-septum, allergy-prone, reflux-disease, vaccinated,
      smoker]
  chronic-rhinosinusitis:
    label: Chronic rhinosinusitis
    column: Chronic rhinosinusitis
    codes: {icd-10: J32, snomed: '40055000'}
    specialties: [otolaryngology]
    findings: [pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision, pain-onset,
      cough, runny-or-blocked-nose, coloured-nasal-discharge, loss-of-smell, recent-cold, travel, asthma,
      past-pneumonia, nasal-polyps, deviated-septum, allergy-prone, reflux-disease, smoker]
  allergic-rhinitis:
    label: Allergic rhinitis
    column: Allergic sinusitis
    codes: {icd-10: J30, snomed: '61582004'}
    specialties: [allergy and immunology, otolaryngology]
    findings: [cough, runny-or-blocked-nose, itchy-nose-or-throat, itchy-eyes, travel, asthma, allergy-prone,
      lives-in-city, family-allergies, family-asthma]
  anaphylaxis:
    label: Anaphylaxis
    column: Anaphylaxis
    codes: {icd-10: T78.2, snomed: '39579001'}
    dangerous: true
    specialties: [allergy and immunology, emergency medicine]
    findings: [swelling, swelling-site, pain, pain-character, pain-site, pain-radiation, pain-intensity,
      pain-precision, pain-onset, shortness-of-breath, wheeze, stridor, near-fainting, fainting, nausea,
      diarrhea, rash, rash-colour, rash-peeling, rash-raised, rash-site, rash-pain, rash-over-1-cm, rash-itch,
      travel, allergen-exposure, allergy-prone, food-allergy]
  scombroid-poisoning:
    label: Scombroid fish poisoning
    column: Scombroid food poisoning
    codes: {icd-10: T61.1}
    dangerous: true
    specialties: [emergency medicine, allergy and immunology]
    findings: [shortness-of-breath, wheeze, palpitations, near-fainting, nausea, diarrhea, rash, rash-colour,
      rash-peeling, rash-raised, rash-site, rash-pain, rash-over-1-cm, rash-itch, flushing, travel,
      ate-dark-fish-or-cheese]
  gerd:
    label: Gastroesophageal reflux disease
    column: GERD
    codes: {icd-10: K21, snomed: '235595009'}
    specialties: [gastroenterology, primary care]
    findings: [pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision, pain-onset,
      worse-lying-down, worse-after-eating, cough, vomiting-blood, heartburn, black-stools, pregnancy, travel,
      asthma, obesity, hiatal-hernia, smoker, heavy-drinking]
  esophageal-rupture:
    label: Esophageal rupture (Boerhaave syndrome)
    column: Boerhaave
    codes: {icd-10: K22.3}
    dangerous: true
    specialties: [surgery, gastroenterology, emergency medicine]
    findings: [pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision, pain-onset,
      shortness-of-breath, nausea, repeated-vomiting, vomiting-blood, travel, heavy-drinking]
  inguinal-hernia:
    label: Inguinal hernia
    column: Inguinal hernia
    codes: {icd-10: K40, snomed: '396232000'}
    specialties: [surgery, gastroenterology]
    findings: [pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision, pain-onset,
      worse-on-straining, coughing-fits, bloating, passing-stool-or-gas, rash, rash-colour, rash-peeling,
      rash-raised, rash-site, rash-pain, rash-over-1-cm, rash-itch, travel, obesity, premature-birth]
  pancreatic-cancer:
    label: Pancreatic cancer
    column: Pancreatic neoplasm
    codes: {icd-10: C25, snomed: '363418001'}
    dangerous: true
    specialties: [oncology, gastroenterology]
    findings: [constant-fatigue, weight-loss, pain, pain-character, pain-site, pain-radiation, pain-intensity,
      pain-precision, pain-onset, cough, nausea, diarrhea, pale-stools-dark-urine, rash, rash-colour,
      rash-peeling, rash-raised, rash-site, rash-pain, rash-over-1-cm, rash-itch, travel, diabetes, obesity,
      chronic-pancreatitis, smoker, family-pancreatic-cancer]
  anemia:
    label: Anemia
    column: Anemia
    codes: {icd-10: D64.9, snomed: '271737000'}
    specialties: [hematology, primary care]
    findings: [exhaustion, constant-fatigue, pallor, pain, pain-character, pain-site, pain-radiation,
      pain-intensity, pain-precision, pain-onset, shortness-of-breath, mild-dizziness, near-fainting,
      black-stools, blood-in-stool, heavy-periods, pregnancy, travel, underweight, past-anemia,
      chronic-kidney-failure, doac-use, poor-diet, family-anemia]
  lupus:
    label: Systemic lupus erythematosus
    column: SLE
    codes: {icd-10: M32, snomed: '55464009'}
    specialties: [rheumatology]
    findings: [constant-fatigue, swelling, pain, pain-character, pain-site, pain-radiation, pain-intensity,
      pain-precision, pain-onset, shortness-of-breath, visit-for-blood-pressure, mouth-ulcers, rash,
      rash-colour, rash-peeling, rash-raised, rash-site, rash-over-1-cm, rash-itch, early-first-period,
      long-breastfeeding, travel, past-pericarditis, smoker]
  acute-hiv:
    label: Acute HIV infection
    column: HIV (initial infection)
    codes: {icd-10: B20, snomed: '111880001'}
    dangerous: true
    specialties: [infectious disease]
    findings: [fever, sweating, exhaustion, muscle-aches, swollen-glands, weight-loss, pain, pain-character,
      pain-site, pain-radiation, pain-intensity, pain-precision, pain-onset, sore-throat, nausea, diarrhea,
      rash, rash-colour, rash-peeling, rash-raised, rash-site, rash-pain, rash-over-1-cm, rash-itch, past-sti,
      unprotected-sex, partner-with-hiv, travel, injecting-drugs]
  chagas-disease:
    label: Chagas disease
    column: Chagas
    codes: {icd-10: B57, snomed: '77506005'}
    specialties: [infectious disease]
    findings: [fever, malaise, swollen-glands, weight-or-appetite-loss, swelling, swelling-site, pain,
      pain-character, pain-site, pain-radiation, pain-intensity, pain-precision, pain-onset,
      shortness-of-breath, nausea, diarrhea, travel]
  ebola:
    label: Ebola virus disease
    column: Ebola
    codes: {icd-10: A98.4, snomed: '37109004'}
    dangerous: true
    specialties: [infectious disease, emergency medicine]
    findings: [fever, constant-fatigue, muscle-aches, bleeding-or-bruising, shortness-of-breath, cough,
      sore-throat, nausea, diarrhea, confusion, sick-contact, ebola-contact, travel]
  guillain-barre-syndrome:
    label: Guillain-Barré syndrome
    column: Guillain-Barré syndrome
    codes: {icd-10: G61.0, snomed: '40956001'}
    dangerous: true
    specialties: [neurology]
    findings: [shortness-of-breath, face-or-eye-weakness, one-sided-facial-weakness, weakness-both-sides,
      limb-or-face-paralysis, numbness, numb-feet, tingling-limbs-and-mouth, recent-viral-infection, travel]
  myasthenia-gravis:
    label: Myasthenia gravis
    column: Myasthenia gravis
    codes: {icd-10: G70.0, snomed: '91637004'}
    specialties: [neurology]
    findings: [shortness-of-breath, difficulty-swallowing, jaw-pain-or-weakness, slurred-speech,
      double-vision, drooping-eyelid, weakness-both-sides, limb-or-face-paralysis, fatigable-weakness, travel,
      family-myasthenia]
  acute-dystonic-reaction:
    label: Acute dystonic reaction
    column: Acute dystonic reactions
    codes: {icd-10: G24.02}
    dangerous: true
    specialties: [neurology, psychiatry, emergency medicine]
    findings: [shortness-of-breath, brief-suffocation, locked-jaw, drooping-eyelid, uncontrolled-gaze,
      tongue-protrusion, neck-spasm, muscle-spasms, travel, recent-sedative-injection, antipsychotic-use,
      stimulant-drugs]
  cluster-headache:
    label: Cluster headache
    column: Cluster headache
    codes: {icd-10: G44.0, snomed: '193031009'}
    specialties: [neurology]
    findings: [pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision, pain-onset,
      runny-or-blocked-nose, watery-eyes, limb-or-face-paralysis, travel, vasodilator-use, heavy-drinking,
      family-cluster-headache]
  panic-attack:
    label: Panic attack
    column: Panic attack
    codes: {icd-10: F41.0, snomed: '225624000'}
    specialties: [psychiatry, primary care]
    findings: [sweating, pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision,
      pain-onset, shortness-of-breath, choking-feeling, palpitations, near-fainting, nausea, numbness,
      tingling-limbs-and-mouth, feeling-anxious, fear-of-dying, feeling-detached, travel, asthma,
      fibromyalgia, past-head-injury, past-depression, chronic-anxiety, heavy-drinking,
      migraine-self-or-family, family-mental-illness]
