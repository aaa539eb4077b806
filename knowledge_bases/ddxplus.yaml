format: 2
id: ddxplus
version: '1'
title: Acute complaints in primary and emergency care (DDXPlus)
origin: {method: estimated, credit: 'Findings and conditions from DDXPlus (Fansi Tchango, Goel, Wen, Martel and Ghosn, NeurIPS
    2022), CC BY 4.0. Wording and codes are model-written and have not had clinical review.', synthetic: true, cases: 1900}
age-bands: [0, 2, 6, 18, 30, 45, 60, 75]
value-lists:
  no-or-yes:
    'no': {label: 'no', column: V_10}
    'yes': {label: 'yes', column: V_12}
  pain-words:
    sharp:
      label: sharp
      names: [piercing, keen]
      column: V_192
    stabbing:
      label: stabbing
      names: [like a knife, knife-like, being stabbed]
      column: V_179
    shooting:
      label: shooting
      names: [lancinating, darting, comes in jolts, like a shock, nagging]
      column: V_112
    tearing:
      label: tearing
      names: [ripping, being torn apart]
      column: V_71
    burning:
      label: burning
      names: [burns, on fire, searing, stinging]
      column: V_181
    cramping:
      label: cramping
      names: [cramp, cramps, crampy, colicky, gripping]
      column: V_182
    heavy:
      label: heavy
      names: [heaviness, pressure, like a weight, crushing, squeezing, tight]
      column: V_183
    throbbing:
      label: throbbing
      names: [pulsing, pulsating, pounding]
      column: V_184
    pulling:
      label: pulling
      names: [tugging, dragging, drawing]
      column: V_180
    tender:
      label: tender
      names: [sensitive, sore to the touch]
      column: V_161
    wearing:
      label: hard to bear
      names: [distressing, miserable, troublesome, tedious]
      column: V_154
    exhausting:
      label: exhausting
      names: [draining, tiring, wears me out]
      column: V_198
    violent:
      label: violent
      names: [brutal, fierce, ferocious]
      column: V_191
    sickening:
      label: sickening
      names: [nauseating, turns my stomach]
      column: V_193
    frightening:
      label: frightening
      names: [scary, terrifying, alarming]
      column: V_196
  rash-colours:
    red:
      label: red
      names: [reddish, erythematous, scarlet]
      column: V_157
    pink:
      label: pink
      names: [pinkish, rosy]
      column: V_156
    pale:
      label: pale
      names: [whitish, white, light]
      column: V_138
    yellow:
      label: yellow
      names: [yellowish]
      column: V_107
    dark:
      label: dark
      names: [brown, purple, black]
      column: V_86
  world-regions:
    north-africa:
      label: North Africa
      names: [Morocco, Algeria, Tunisia, Libya, Egypt]
      column: V_0
    west-africa:
      label: West Africa
      names: [Guinea, Liberia, Sierra Leone, Nigeria, Ghana, Senegal, Mali, Ivory Coast]
      column: V_1
    southern-africa:
      label: Southern Africa
      names: [South Africa, Namibia, Botswana, Zimbabwe]
      column: V_2
    central-america:
      label: Central America
      names: [Guatemala, Honduras, El Salvador, Nicaragua, Costa Rica, Panama, Belize]
      column: V_3
    north-america:
      label: North America
      names: [United States, USA, Canada, Mexico]
      column: V_4
    south-america:
      label: South America
      names: [Brazil, Argentina, Bolivia, Peru, Colombia, Chile, Ecuador, Venezuela, Paraguay]
      column: V_5
    caribbean:
      label: the Caribbean
      names: [Caribbean, Cuba, Haiti, Jamaica, Dominican Republic, Bahamas]
      column: V_8
    asia:
      label: Asia
      names: [China, Japan, Korea, Mongolia]
      column: V_6
    south-east-asia:
      label: South or South-East Asia
      names: [Southeast Asia, South Asia, India, Thailand, Vietnam, Cambodia, Indonesia, Philippines]
      column: V_7
    europe:
      label: Europe
      names: [France, Spain, Italy, Germany, Britain, Portugal, Greece]
      column: V_9
    oceania:
      label: Oceania
      names: [Australia, New Zealand, Fiji, Pacific islands]
      column: V_13
  body-sites:
    back-of-head:
      label: back of the head
      names: [back of my head]
      column: V_25
      region: head
    base-of-skull:
      label: base of the skull
      names: [occiput, occipital]
      column: V_124
      region: head
    top-of-head:
      label: top of the head
      names: [crown, vertex, scalp]
      column: V_62
      region: head
    forehead:
      label: forehead
      names: [brow, frontal, front of my head]
      column: V_89
      region: head
    right-temple:
      label: right temple
      names: [temple, temples, temporal, side of my head]
      column: V_166
      side: right
      region: head
    left-temple:
      label: left temple
      names: [temple, temples, temporal, side of my head]
      column: V_167
      side: left
      region: head
    right-eye:
      label: right eye
      names: [eye, eyes, behind the eye, around the eye, eyelid]
      column: V_125
      side: right
      region: face
    left-eye:
      label: left eye
      names: [eye, eyes, behind the eye, around the eye, eyelid]
      column: V_126
      side: left
      region: face
    right-ear:
      label: right ear
      names: [ear, ears, earache]
      column: V_129
      side: right
      region: face
    left-ear:
      label: left ear
      names: [ear, ears, earache]
      column: V_130
      side: left
      region: face
    right-cheek:
      label: right cheek
      names: [cheek, cheeks, cheekbone]
      column: V_108
      side: right
      region: face
    left-cheek:
      label: left cheek
      names: [cheek, cheeks, cheekbone]
      column: V_109
      side: left
      region: face
    nose:
      label: nose
      names: [bridge of my nose]
      column: V_122
      region: face
    chin: {label: chin, column: V_118, region: face}
    jaw:
      label: jaw
      names: [jawbone, mandible]
      column: V_121
      region: face
    underside-of-jaw:
      label: underside of the jaw
      names: [under the jaw, submandibular]
      column: V_163
      region: face
    mouth: {label: mouth, column: V_32, region: mouth}
    right-corner-of-mouth:
      label: right corner of the mouth
      names: [corner of the mouth, labial commissure]
      column: V_41
      side: right
      region: mouth
    left-corner-of-mouth:
      label: left corner of the mouth
      names: [corner of the mouth, labial commissure]
      column: V_42
      side: left
      region: mouth
    upper-lip:
      label: upper lip
      names: [top lip, lips]
      column: V_117
      region: mouth
    lower-lip:
      label: lower lip
      names: [bottom lip, lips]
      column: V_116
      region: mouth
    right-edge-of-lips:
      label: right edge of the lips
      names: [edge of the lips, vermilion, lip border]
      column: V_188
      side: right
      region: mouth
    left-edge-of-lips:
      label: left edge of the lips
      names: [edge of the lips, vermilion, lip border]
      column: V_189
      side: left
      region: mouth
    right-upper-teeth:
      label: right upper teeth
      names: [upper teeth, top teeth, teeth]
      column: V_59
      side: right
      region: mouth
    left-upper-teeth:
      label: left upper teeth
      names: [upper teeth, top teeth, teeth]
      column: V_60
      side: left
      region: mouth
    right-lower-teeth:
      label: right lower teeth
      names: [lower teeth, bottom teeth, teeth]
      column: V_57
      side: right
      region: mouth
    left-lower-teeth:
      label: left lower teeth
      names: [lower teeth, bottom teeth, teeth]
      column: V_58
      side: left
      region: mouth
    upper-gum:
      label: upper gum
      names: [gums]
      column: V_91
      region: mouth
    lower-gum:
      label: lower gum
      names: [gums]
      column: V_90
      region: mouth
    right-inner-cheek:
      label: right inner cheek
      names: [inner cheek, inside of the cheek, buccal mucosa]
      column: V_110
      side: right
      region: mouth
    left-inner-cheek:
      label: left inner cheek
      names: [inner cheek, inside of the cheek, buccal mucosa]
      column: V_111
      side: left
      region: mouth
    top-of-tongue:
      label: top of the tongue
      names: [tongue]
      column: V_61
      region: mouth
    underside-of-tongue:
      label: underside of the tongue
      names: [under the tongue, floor of the mouth]
      column: V_162
      region: mouth
    roof-of-mouth:
      label: roof of the mouth
      names: [palate]
      column: V_137
      region: mouth
    uvula: {label: uvula, column: V_115, region: throat}
    right-tonsil:
      label: right tonsil
      names: [tonsil, tonsils]
      column: V_20
      side: right
      region: throat
    left-tonsil:
      label: left tonsil
      names: [tonsil, tonsils]
      column: V_21
      side: left
      region: throat
    back-of-throat:
      label: back of the throat
      names: [pharynx]
      column: V_148
      region: throat
    adams-apple:
      label: Adam's apple
      names: [thyroid cartilage, voice box, larynx, front of the neck]
      column: V_33
      region: throat
    windpipe:
      label: windpipe
      names: [trachea]
      column: V_174
      region: throat
    right-side-of-neck:
      label: right side of the neck
      names: [side of the neck]
      column: V_53
      side: right
      region: neck
    left-side-of-neck:
      label: left side of the neck
      names: [side of the neck]
      column: V_54
      side: left
      region: neck
    back-of-neck:
      label: back of the neck
      names: [nape]
      column: V_26
      region: neck
    cervical-spine:
      label: cervical spine
      names: [neck bones, spine in my neck]
      column: V_38
      region: neck
    right-trapezius:
      label: right trapezius
      names: [trapezius, between the neck and shoulder, top of the shoulder]
      column: V_175
      side: right
      region: neck
    left-trapezius:
      label: left trapezius
      names: [trapezius, between the neck and shoulder, top of the shoulder]
      column: V_176
      side: left
      region: neck
    upper-chest:
      label: upper chest
      names: [top of my chest, high in the chest]
      column: V_101
      region: chest
    lower-chest:
      label: lower chest
      names: [bottom of my chest, lower ribs]
      column: V_29
      region: chest
    right-side-of-chest:
      label: right side of the chest
      names: [side of the chest, ribs, rib cage, chest wall]
      column: V_55
      side: right
      region: chest
    left-side-of-chest:
      label: left side of the chest
      names: [side of the chest, ribs, rib cage, chest wall]
      column: V_56
      side: left
      region: chest
    right-breast:
      label: right breast
      names: [breast, breasts, pectoral, pec]
      column: V_159
      side: right
      region: chest
    left-breast:
      label: left breast
      names: [breast, breasts, pectoral, pec]
      column: V_160
      side: left
      region: chest
    right-back-of-chest:
      label: right back of the chest
      names: [back of the chest, posterior chest wall, back of the ribs, upper back]
      column: V_170
      side: right
      region: back
    left-back-of-chest:
      label: left back of the chest
      names: [back of the chest, posterior chest wall, back of the ribs, upper back]
      column: V_171
      side: left
      region: back
    right-shoulder-blade:
      label: right shoulder blade
      names: [shoulder blade, scapula, shoulder blades]
      column: V_127
      side: right
      region: back
    left-shoulder-blade:
      label: left shoulder blade
      names: [shoulder blade, scapula, shoulder blades]
      column: V_128
      side: left
      region: back
    thoracic-spine:
      label: thoracic spine
      names: [middle of my back, mid back, between the shoulder blades]
      column: V_39
      region: back
    lumbar-spine:
      label: lumbar spine
      names: [lower back, low back, small of my back]
      column: V_40
      region: back
    right-kidney-area:
      label: right kidney area
      names: [kidney area, renal angle, costovertebral angle, loin, kidneys]
      column: V_113
      side: right
      region: back
    left-kidney-area:
      label: left kidney area
      names: [kidney area, renal angle, costovertebral angle, loin, kidneys]
      column: V_114
      side: left
      region: back
    tailbone:
      label: tailbone
      names: [coccyx]
      column: V_37
      region: back
    belly:
      label: belly
      names: [stomach, tummy, abdomen, gut, abdominal]
      column: V_187
      region: abdomen
    upper-middle-belly:
      label: upper middle belly
      names: [epigastrium, epigastric, pit of the stomach, upper stomach, below the breastbone]
      column: V_197
      region: abdomen
    right-upper-belly:
      label: right upper belly
      names: [upper belly, hypochondrium, upper quadrant, under the ribs, upper abdomen]
      column: V_103
      side: right
      region: abdomen
    left-upper-belly:
      label: left upper belly
      names: [upper belly, hypochondrium, upper quadrant, under the ribs, upper abdomen]
      column: V_104
      side: left
      region: abdomen
    right-flank:
      label: right flank
      names: [flank, flanks, my side]
      column: V_84
      side: right
      region: abdomen
    left-flank:
      label: left flank
      names: [flank, flanks, my side]
      column: V_85
      side: left
      region: abdomen
    right-lower-belly:
      label: right lower belly
      names: [lower belly, iliac fossa, lower quadrant, lower abdomen]
      column: V_87
      side: right
      region: abdomen
    left-lower-belly:
      label: left lower belly
      names: [lower belly, iliac fossa, lower quadrant, lower abdomen]
      column: V_88
      side: left
      region: abdomen
    pubic-area:
      label: pubic area
      names: [pubis, pubic bone, suprapubic]
      column: V_153
      region: pelvis
    right-groin:
      label: right groin
      names: [groin, inguinal, crease of the thigh]
      column: V_16
      side: right
      region: pelvis
    left-groin:
      label: left groin
      names: [groin, inguinal, crease of the thigh]
      column: V_17
      side: left
      region: pelvis
    right-hip:
      label: right hip
      names: [hip, hips]
      column: V_99
      side: right
      region: pelvis
    left-hip:
      label: left hip
      names: [hip, hips]
      column: V_100
      side: left
      region: pelvis
    wing-of-right-hip-bone:
      label: wing of the right hip bone
      names: [wing of the hip bone, iliac wing, hip bone]
      column: V_14
      side: right
      region: pelvis
    wing-of-left-hip-bone:
      label: wing of the left hip bone
      names: [wing of the hip bone, iliac wing, hip bone]
      column: V_15
      side: left
      region: pelvis
    crest-of-right-hip-bone:
      label: crest of the right hip bone
      names: [crest of the hip bone, iliac crest, top of the hip]
      column: V_49
      side: right
      region: pelvis
    crest-of-left-hip-bone:
      label: crest of the left hip bone
      names: [crest of the hip bone, iliac crest, top of the hip]
      column: V_50
      side: left
      region: pelvis
    right-buttock:
      label: right buttock
      names: [buttock, buttocks, butt, bum, gluteal]
      column: V_82
      side: right
      region: pelvis
    left-buttock:
      label: left buttock
      names: [buttock, buttocks, butt, bum, gluteal]
      column: V_83
      side: left
      region: pelvis
    anus:
      label: anus
      names: [back passage, rectum]
      column: V_22
      region: pelvis
    penis: {label: penis, column: V_155, region: genitals}
    head-of-penis:
      label: head of the penis
      names: [glans]
      column: V_94
      region: genitals
    scrotum: {label: scrotum, column: V_158, region: genitals}
    right-testicle:
      label: right testicle
      names: [testicle, testicles, testis, balls]
      column: V_168
      side: right
      region: genitals
    left-testicle:
      label: left testicle
      names: [testicle, testicles, testis, balls]
      column: V_169
      side: left
      region: genitals
    urethra: {label: urethra, column: V_185, region: genitals}
    clitoris: {label: clitoris, column: V_36, region: genitals}
    right-outer-labium:
      label: right outer labium
      names: [outer labium, labia majora, labia, vulva]
      column: V_95
      side: right
      region: genitals
    left-outer-labium:
      label: left outer labium
      names: [outer labium, labia majora, labia, vulva]
      column: V_96
      side: left
      region: genitals
    right-inner-labium:
      label: right inner labium
      names: [inner labium, labia minora, labia]
      column: V_146
      side: right
      region: genitals
    left-inner-labium:
      label: left inner labium
      names: [inner labium, labia minora, labia]
      column: V_147
      side: left
      region: genitals
    vaginal-opening:
      label: vaginal opening
      names: [vulvar vestibule]
      column: V_190
      region: genitals
    hymen: {label: hymen, column: V_102, region: genitals}
    vagina: {label: vagina, column: V_186, region: genitals}
    vaginal-wall: {label: vaginal wall, column: V_139, region: genitals}
    right-vaginal-wall:
      label: right vaginal wall
      names: [vaginal wall]
      column: V_140
      side: right
      region: genitals
    left-vaginal-wall:
      label: left vaginal wall
      names: [vaginal wall]
      column: V_141
      side: left
      region: genitals
    right-shoulder:
      label: right shoulder
      names: [shoulder, shoulders]
      column: V_194
      side: right
      region: arm
    left-shoulder:
      label: left shoulder
      names: [shoulder, shoulders]
      column: V_195
      side: left
      region: arm
    right-armpit:
      label: right armpit
      names: [armpit, armpits, axilla, underarm]
      column: V_18
      side: right
      region: arm
    left-armpit:
      label: left armpit
      names: [armpit, armpits, axilla, underarm]
      column: V_19
      side: left
      region: arm
    right-biceps:
      label: right biceps
      names: [biceps, bicep, upper arm]
      column: V_30
      side: right
      region: arm
    left-biceps:
      label: left biceps
      names: [biceps, bicep, upper arm]
      column: V_31
      side: left
      region: arm
    right-triceps:
      label: right triceps
      names: [triceps, tricep, back of the upper arm]
      column: V_177
      side: right
      region: arm
    left-triceps:
      label: left triceps
      names: [triceps, tricep, back of the upper arm]
      column: V_178
      side: left
      region: arm
    right-elbow:
      label: right elbow
      names: [elbow, elbows]
      column: V_45
      side: right
      region: arm
    left-elbow:
      label: left elbow
      names: [elbow, elbows]
      column: V_46
      side: left
      region: arm
    right-forearm:
      label: right forearm
      names: [forearm, forearms, lower arm]
      column: V_27
      side: right
      region: arm
    left-forearm:
      label: left forearm
      names: [forearm, forearms, lower arm]
      column: V_28
      side: left
      region: arm
    right-inner-forearm:
      label: right inner forearm
      names: [inner forearm, inside of the forearm, volar forearm]
      column: V_78
      side: right
      region: arm
    left-inner-forearm:
      label: left inner forearm
      names: [inner forearm, inside of the forearm, volar forearm]
      column: V_79
      side: left
      region: arm
    back-of-right-wrist:
      label: back of the right wrist
      names: [back of the wrist, wrist, wrists]
      column: V_74
      side: right
      region: hand
    back-of-left-wrist:
      label: back of the left wrist
      names: [back of the wrist, wrist, wrists]
      column: V_75
      side: left
      region: hand
    right-inner-wrist:
      label: right inner wrist
      names: [inner wrist, wrist, inside of the wrist]
      column: V_80
      side: right
      region: hand
    left-inner-wrist:
      label: left inner wrist
      names: [inner wrist, wrist, inside of the wrist]
      column: V_81
      side: left
      region: hand
    back-of-right-hand:
      label: back of the right hand
      names: [back of the hand, knuckles]
      column: V_76
      side: right
      region: hand
    back-of-left-hand:
      label: back of the left hand
      names: [back of the hand, knuckles]
      column: V_77
      side: left
      region: hand
    right-palm:
      label: right palm
      names: [palm, palms]
      column: V_142
      side: right
      region: hand
    left-palm:
      label: left palm
      names: [palm, palms]
      column: V_143
      side: left
      region: hand
    right-thumb:
      label: right thumb
      names: [thumb, thumbs]
      column: V_151
      side: right
      region: hand
    left-thumb:
      label: left thumb
      names: [thumb, thumbs]
      column: V_152
      side: left
      region: hand
    right-index-finger:
      label: right index finger
      names: [index finger, forefinger, pointer finger, fingers]
      column: V_67
      side: right
      region: hand
    left-index-finger:
      label: left index finger
      names: [index finger, forefinger, pointer finger, fingers]
      column: V_68
      side: left
      region: hand
    right-middle-finger:
      label: right middle finger
      names: [middle finger, fingers]
      column: V_69
      side: right
      region: hand
    left-middle-finger:
      label: left middle finger
      names: [middle finger, fingers]
      column: V_70
      side: left
      region: hand
    right-ring-finger:
      label: right ring finger
      names: [ring finger, fingers]
      column: V_63
      side: right
      region: hand
    left-ring-finger:
      label: left ring finger
      names: [ring finger, fingers]
      column: V_64
      side: left
      region: hand
    right-little-finger:
      label: right little finger
      names: [little finger, pinky, fingers]
      column: V_65
      side: right
      region: hand
    left-little-finger:
      label: left little finger
      names: [little finger, pinky, fingers]
      column: V_66
      side: left
      region: hand
    right-thigh:
      label: right thigh
      names: [thigh, thighs, upper leg]
      column: V_51
      side: right
      region: leg
    left-thigh:
      label: left thigh
      names: [thigh, thighs, upper leg]
      column: V_52
      side: left
      region: leg
    back-of-right-thigh:
      label: back of the right thigh
      names: [back of the thigh, hamstring, hamstrings]
      column: V_105
      side: right
      region: leg
    back-of-left-thigh:
      label: back of the left thigh
      names: [back of the thigh, hamstring, hamstrings]
      column: V_106
      side: left
      region: leg
    right-knee:
      label: right knee
      names: [knee, knees, kneecap]
      column: V_92
      side: right
      region: leg
    left-knee:
      label: left knee
      names: [knee, knees, kneecap]
      column: V_93
      side: left
      region: leg
    back-of-right-knee:
      label: back of the right knee
      names: [back of the knee, popliteal fossa, behind the knee]
      column: V_47
      side: right
      region: leg
    back-of-left-knee:
      label: back of the left knee
      names: [back of the knee, popliteal fossa, behind the knee]
      column: V_48
      side: left
      region: leg
    right-shin:
      label: right shin
      names: [shin, shins, tibia, lower leg]
      column: V_172
      side: right
      region: leg
    left-shin:
      label: left shin
      names: [shin, shins, tibia, lower leg]
      column: V_173
      side: left
      region: leg
    right-calf:
      label: right calf
      names: [calf, calves, lower leg]
      column: V_119
      side: right
      region: leg
    left-calf:
      label: left calf
      names: [calf, calves, lower leg]
      column: V_120
      side: left
      region: leg
    right-ankle:
      label: right ankle
      names: [ankle, ankles]
      column: V_34
      side: right
      region: leg
    left-ankle:
      label: left ankle
      names: [ankle, ankles]
      column: V_35
      side: left
      region: leg
    back-of-right-ankle:
      label: back of the right ankle
      names: [back of the ankle, Achilles]
      column: V_23
      side: right
      region: leg
    back-of-left-ankle:
      label: back of the left ankle
      names: [back of the ankle, Achilles]
      column: V_24
      side: left
      region: leg
    right-heel:
      label: right heel
      names: [heel, heels]
      column: V_164
      side: right
      region: foot
    left-heel:
      label: left heel
      names: [heel, heels]
      column: V_165
      side: left
      region: foot
    top-of-right-foot:
      label: top of the right foot
      names: [top of the foot, instep, dorsum of the foot]
      column: V_72
      side: right
      region: foot
    top-of-left-foot:
      label: top of the left foot
      names: [top of the foot, instep, dorsum of the foot]
      column: V_73
      side: left
      region: foot
    outer-edge-of-right-foot:
      label: outer edge of the right foot
      names: [outer edge of the foot, side of the foot]
      column: V_43
      side: right
      region: foot
    outer-edge-of-left-foot:
      label: outer edge of the left foot
      names: [outer edge of the foot, side of the foot]
      column: V_44
      side: left
      region: foot
    right-sole:
      label: right sole
      names: [sole, soles, bottom of the foot]
      column: V_149
      side: right
      region: foot
    left-sole:
      label: left sole
      names: [sole, soles, bottom of the foot]
      column: V_150
      side: left
      region: foot
    right-big-toe:
      label: right big toe
      names: [big toe, hallux, toes]
      column: V_97
      side: right
      region: foot
    left-big-toe:
      label: left big toe
      names: [big toe, hallux, toes]
      column: V_98
      side: left
      region: foot
    right-second-toe:
      label: right second toe
      names: [second toe, toes]
      column: V_131
      side: right
      region: foot
    left-second-toe:
      label: left second toe
      names: [second toe, toes]
      column: V_132
      side: left
      region: foot
    right-third-toe:
      label: right third toe
      names: [third toe, toes]
      column: V_133
      side: right
      region: foot
    left-third-toe:
      label: left third toe
      names: [third toe, toes]
      column: V_134
      side: left
      region: foot
    right-fourth-toe:
      label: right fourth toe
      names: [fourth toe, toes]
      column: V_135
      side: right
      region: foot
    left-fourth-toe:
      label: left fourth toe
      names: [fourth toe, toes]
      column: V_136
      side: left
      region: foot
    right-little-toe:
      label: right little toe
      names: [little toe, pinky toe, toes]
      column: V_144
      side: right
      region: foot
    left-little-toe:
      label: left little toe
      names: [little toe, pinky toe, toes]
      column: V_145
      side: left
      region: foot
findings:
  fever:
    label: fever
    question: Have you been feverish, or had a high temperature?
    names: [febrile, pyrexia, feverish, high temperature, running a temperature, burning up, feel hot, temperature, spiking
        temps, hot to the touch]
    column: E_91
    chart:
      conditions:
        snomed: ['386661006']
        icd-10-cm: [R50.9, R50.81]
        icd-9-cm: ['780.60', '780.61']
      observations:
        title: Body temperature
        analyte: temperature
        loinc: [8310-5, 8331-1]
      present: ever(result >= 38 Cel)
      notes: [fever]
  chills:
    label: chills
    question: Have you been shivering, or feeling chilled?
    names: [rigors, shivers, shivering, shaking with cold, teeth chattering, hot and cold, the shakes, cannot get warm,
      freezing cold]
    column: E_94
    chart:
      conditions:
        snomed: ['43724002']
        icd-10-cm: [R68.83]
        icd-9-cm: ['780.64']
      notes: [chills]
  sweating:
    label: heavy sweating
    question: Have you been sweating much more than normal?
    names: [diaphoresis, diaphoretic, sweats, night sweats, sweaty, drenched in sweat, clammy, perspiring, sweating buckets,
      soaked the sheets, cold sweat, dripping with sweat]
    column: E_50
    chart:
      conditions:
        snomed: ['415690000', '42984000']
        icd-10-cm: [R61]
        icd-9-cm: ['780.8']
      notes: [diaphoresis, night sweats]
  exhaustion:
    label: disabling tiredness
    question: Are you too worn out for your everyday activities, or even to get out of bed?
    names: [prostration, exhausted, wiped out, cannot get out of bed, in bed all day, too tired to do anything, bedridden
        with tiredness, worn out, shattered, flat on my back, drained]
    column: E_88
  constant-fatigue:
    label: constant tiredness
    question: Are you tired all the time, or still tired after a night's sleep?
    names: [fatigue, tired, tired all the time, always tired, no energy, unrefreshing sleep, wake up tired, lethargy, never
        feel rested, sleep does not help, dragging all day]
    column: E_89
    chart:
      conditions: fatigue
      notes: [fatigue]
  malaise:
    label: feeling generally unwell
    question: Since this began, have you felt generally unwell, run down or achy?
    names: [malaise, unwell, run down, under the weather, feel off, not myself, feel lousy, new fatigue, feel awful, feel
        rough, out of sorts, generally ill]
    column: E_175
    chart:
      conditions:
        snomed: ['367391008']
        icd-10-cm: [R53.81]
      notes: [malaise]
  muscle-aches:
    label: widespread muscle aches
    question: Do your muscles ache all over?
    names: [myalgia, myalgias, body aches, aching all over, achy, sore muscles, muscle pain, whole body hurts, ache everywhere]
    column: E_144
    chart:
      conditions:
        snomed: ['68962001']
        icd-10-cm: [M79.10]
      notes: [myalgia]
  swollen-glands:
    label: swollen or tender glands
    question: Are any glands in your neck, armpits or groin enlarged or tender?
    names: [lymphadenopathy, adenopathy, swollen lymph nodes, tender lymph nodes, swollen glands, lumps in my neck, glands
        are up, enlarged nodes, lumps under my arms]
    column: E_9
    chart:
      conditions:
        snomed: ['30746006']
        icd-10-cm: [R59.0, R59.1, R59.9]
        icd-9-cm: ['785.6']
      notes: [lymphadenopathy]
  pallor:
    label: pale skin
    question: Do you look a lot paler than you normally do?
    names: [pallor, pale, white as a sheet, washed out, pasty, lost my colour, white as a ghost, no color in my face, ashen]
    column: E_154
    chart:
      conditions:
        icd-10-cm: [R23.1]
        icd-9-cm: ['782.61']
      notes: [pallor]
  poor-appetite:
    label: reduced appetite
    question: Are you eating or drinking less than you normally would?
    names: [decreased appetite, poor appetite, not hungry, eating less, off my food, poor feeding, do not feel like eating,
      not eating much, barely eating]
    column: E_32
    chart:
      conditions: loss-of-appetite
      notes: [anorexia]
  early-fullness:
    label: lost appetite or early fullness
    question: Lately, has your appetite gone, or do a few bites fill you up?
    names: [early satiety, loss of appetite, no appetite, get full quickly, full after a few bites, cannot finish a meal]
    column: E_161
    chart:
      conditions:
      - loss-of-appetite
      - icd-10-cm: [R68.81]
        icd-9-cm: ['780.94']
      notes: [early satiety, anorexia]
  weight-loss:
    label: unintended weight loss
    question: In the past three months, has your weight dropped without your trying?
    names: [weight loss, losing weight, lost weight, getting thinner, dropped pounds, clothes are loose, weight is falling
        off, dropping weight]
    column: E_162
    chart:
      conditions:
        snomed: ['267024001']
        icd-10-cm: [R63.4]
        icd-9-cm: ['783.21']
      notes: [unintentional weight loss]
  weight-or-appetite-loss:
    label: loss of weight or appetite with this illness
    question: Has this illness cost you weight or appetite?
    names: [weight loss or loss of appetite, losing weight and not eating, wasting away, anorexia and weight loss]
    column: E_174
  weight-gain:
    label: recent weight gain
    question: Has your weight gone up lately?
    names: [weight gain, gained weight, put on weight, getting heavier, clothes are tight]
    column: E_96
    chart:
      conditions:
        snomed: ['8943002']
        icd-10-cm: [R63.5]
        icd-9-cm: ['783.1']
      notes: [weight gain]
  bleeding-or-bruising:
    label: unusual bleeding or bruising
    question: With this illness, have you been bleeding or bruising more easily than normal?
    names: [easy bruising, bruises, bruising, bleeding easily, bleeding gums, nosebleeds, ecchymoses]
    column: E_178
    chart:
      conditions:
        icd-10-cm: [R23.3]
        icd-9-cm: ['782.7']
      notes: [easy bruising]
      deniable: 'false'
  swelling:
    label: swelling
    question: Is any part of your body swollen?
    names: [edema, oedema, swollen, puffy, puffed up, fluid retention, ballooned, blown up, puffiness]
    column: E_151
    chart:
      conditions:
        snomed: ['267038008']
        icd-10-cm: [R60.0, R60.1, R60.9]
        icd-9-cm: ['782.3']
      notes: [peripheral edema]
  swelling-site:
    kind: multiple
    label: site of the swelling
    question: Which parts are swollen?
    names: [swollen area]
    parent: swelling
    values: body-sites
    column: E_152
    blank: [V_123]
  pain:
    label: pain
    question: Is pain part of what brings you here?
    names: [hurts, hurting, ache, aching, painful, sore, discomfort, headache, backache, earache, stomachache, bellyache]
    column: E_53
    chart:
      conditions:
        snomed: ['29857009', '21522001', '25064002', '161891005', '57676002']
        icd-10-cm: [R07.1, R07.2, R07.81, R07.82, R07.89, R07.9, R10.10, R10.11, R10.12, R10.13, R10.30, R10.31, R10.32,
          R10.33, R10.84, R10.9, R51, R51.0, R51.9, R52]
        icd-9-cm: ['786.50', '786.51', '786.52', '786.59', '789.00', '784.0']
      notes: [chest pain, abdominal pain, headache, back pain, joint pain, otalgia]
      deniable: 'false'
  pain-character:
    kind: multiple
    label: character of the pain
    question: What does the pain feel like?
    names: [quality of the pain, kind of pain]
    parent: pain
    values: pain-words
    column: E_54
    blank: [V_11]
  pain-site:
    kind: multiple
    label: site of the pain
    question: Where does it hurt?
    names: [location of the pain]
    parent: pain
    values: body-sites
    column: E_55
    blank: [V_123]
  pain-radiation:
    kind: multiple
    label: where the pain spreads
    question: If the pain spreads, where does it go?
    names: [radiates, radiating, spreads, travels, shoots down, moves to, goes into]
    parent: pain
    values: body-sites
    column: E_57
    blank: [V_123]
  pain-intensity:
    kind: ordinal
    label: strength of the pain
    question: From 0 (none) to 10 (the worst you can imagine), how bad is the pain?
    names: [pain severity, pain score, how much it hurts]
    parent: pain
    scale: [0, 10]
    ends: [no pain, the worst imaginable]
    column: E_56
  pain-precision:
    kind: ordinal
    label: how pinpoint the pain is
    question: From 0 (vague and spread out) to 10 (one exact spot), how well can you point to the pain?
    names: [localized, pinpoint, diffuse, one spot, hard to place]
    parent: pain
    scale: [0, 10]
    ends: [vague and spread out, one exact spot]
    column: E_58
  pain-onset:
    kind: ordinal
    label: suddenness of the pain
    question: From 0 (very gradually) to 10 (in an instant), how suddenly did the pain start?
    names: [onset, came on, sudden, gradual, built up, out of nowhere]
    parent: pain
    scale: [0, 10]
    ends: [very gradually, in an instant]
    column: E_59
  chest-pain-at-rest:
    label: chest pain at rest
    question: Does your chest hurt even while you are resting?
    names: [rest pain, rest angina, chest hurts when sitting still, chest pain when doing nothing, chest pain while resting]
    column: E_14
  pleuritic-pain:
    label: pain on deep breathing
    question: Does taking a deep breath make the pain worse?
    names: [pleuritic pain, pleuritic chest pain, pleurisy, hurts to breathe, hurts when I breathe in, worse with a deep
        breath]
    column: E_220
    chart:
      conditions:
        snomed: ['2237002']
        icd-10-cm: [R07.1, R07.81]
        icd-9-cm: ['786.52']
      notes: [pleuritic chest pain]
  pain-on-movement:
    label: pain on movement
    question: Does moving make the pain worse?
    names: [hurts to move, worse when I move, worse with movement, hurts when I twist or bend]
    column: E_216
  pain-eased-leaning-forward:
    label: pain eased by leaning forward
    question: Does leaning forward ease the pain?
    names: [better leaning forward, better when I bend forward, relieved by sitting forward, hunching over helps]
    column: E_33
  worse-on-exertion:
    label: worse with effort, better with rest
    question: Does physical effort bring your symptoms on, and rest settle them?
    names: [exertional symptoms, worse with exercise, worse climbing stairs, comes on when I walk, goes away when I rest,
      relieved by rest]
    column: E_218
  worsening-with-less-effort:
    label: brought on by less and less effort
    question: Over the past two weeks, has it taken less and less effort to bring your symptoms on?
    names: [crescendo pattern, getting worse over two weeks, takes less to set it off, comes on more easily than before]
    column: E_13
  worse-lying-down:
    label: worse lying down
    question: Do you feel worse lying flat and better sitting up?
    names: [orthopnea, orthopnoea, cannot lie flat, worse when I lie down, better sitting up, sleep propped up on pillows]
    column: E_217
    chart:
      conditions:
        snomed: ['62744007']
        icd-10-cm: [R06.01]
        icd-9-cm: ['786.02']
      notes: [orthopnea]
      deniable: 'false'
  worse-after-eating:
    label: worse after meals
    question: Do meals make your symptoms worse?
    names: [postprandial symptoms, worse after eating, worse after food, flares up after I eat]
    column: E_215
  worse-at-night:
    label: worse at night
    question: Is night the worst time for your symptoms?
    names: [nocturnal symptoms, mostly at night, worse in the night, bad at bedtime]
    column: E_219
  worse-on-straining:
    label: worse on coughing or straining
    question: Does coughing, lifting or straining on the toilet make it worse?
    names: [worse with Valsalva, hurts when I cough, worse when I lift, worse when I strain, worse bearing down]
    column: E_221
  shortness-of-breath:
    label: shortness of breath
    question: Are you noticeably short of breath, or struggling to breathe?
    names: [dyspnea, dyspnoea, SOB, short of breath, breathless, out of breath, difficulty breathing, trouble breathing,
      hard to breathe, cannot catch my breath, cannot get enough air, winded, gasping, struggling for air, puffed out, cannot
        breathe properly]
    column: E_66
    chart:
      conditions:
        snomed: ['267036007']
        icd-10-cm: [R06.00, R06.02, R06.03]
        icd-9-cm: ['786.05']
      notes: [dyspnea]
  breathless-on-effort:
    label: breathlessness on slight effort
    question: Does even a little activity leave you breathless?
    names: [dyspnea on exertion, exertional dyspnea, winded easily, out of breath walking, puffed after a few steps, breathless
        on the stairs]
    column: E_64
    chart:
      conditions:
        snomed: ['60845006']
      notes: [dyspnea on exertion]
  breathless-at-night:
    label: waking up breathless
    question: Do you wake in the night gasping or choking?
    names: [paroxysmal nocturnal dyspnea, wake up gasping, wake up choking, wake up short of breath, gasping for air at
        night]
    column: E_67
    chart:
      conditions:
        snomed: ['55442000']
      notes: [paroxysmal nocturnal dyspnea]
  choking-feeling:
    label: feeling of choking
    question: Have you had a sense of being choked or smothered?
    names: [choking, suffocating, smothering, choking sensation, being strangled]
    column: E_75
  brief-suffocation:
    label: brief spell of being unable to breathe or speak
    question: Have you had a short spell in which you could neither breathe nor talk?
    names: [throat closed for a moment, could not breathe or speak, airway shut for a few seconds, throat locked up]
    column: E_128
  pauses-in-breathing:
    label: pauses in breathing during sleep
    question: Does your breathing pause at times during sleep?
    names: [witnessed apneas, apneic episodes, stop breathing in my sleep, hold my breath while sleeping]
    column: E_23
  wheeze:
    label: wheeze on breathing out
    question: Do you hear a whistle or wheeze as you breathe out?
    names: [wheezing, wheeze, wheezes, wheezy, expiratory wheeze, whistling in my chest, whistle when I exhale, chest whistles,
      whistling breath]
    column: E_214
    chart:
      conditions:
        snomed: ['56018004']
        icd-10-cm: [R06.2]
        icd-9-cm: ['786.07']
      notes: [wheezing]
  stridor:
    label: stridor
    question: Is there a shrill noise as you breathe in?
    names: [high-pitched sound breathing in, squeak when I inhale, noisy breathing in, harsh sound on inhaling]
    column: E_194
    chart:
      conditions:
        snomed: ['70407001']
        icd-10-cm: [R06.1]
        icd-9-cm: ['786.1']
      notes: [stridor]
  whoop:
    label: noisy breath in after coughing
    question: After a bout of coughing, is your next breath in a whoop or a wheeze?
    names: [whoop, whooping, inspiratory whoop, noisy breathing after coughing, gasp after coughing, wheeze when I breathe
        in]
    column: E_112
  cough:
    label: cough
    question: Have you been coughing?
    names: [coughing, coughs, hacking, dry cough, tickly cough]
    column: E_201
    chart:
      conditions:
        snomed: ['49727002', '11833005', '28743005']
        icd-10-cm: [R05, R05.1, R05.2, R05.3, R05.4, R05.8, R05.9]
        icd-9-cm: ['786.2']
      notes: [cough]
  coloured-sputum:
    label: coloured or increased phlegm
    question: Are you coughing up phlegm that is coloured, or more of it than normal?
    names: [productive cough, purulent sputum, sputum, phlegm, coughing up mucus, green phlegm, yellow phlegm, wet cough,
      chesty cough, bringing up gunk, more phlegm than usual, hacking up mucus]
    column: E_77
    chart:
      notes: [purulent sputum]
  coughing-blood:
    label: coughing up blood
    question: Is there blood in what you cough up?
    names: [hemoptysis, haemoptysis, bloody sputum, blood in my phlegm, blood when I cough, spitting blood, coughed up blood,
      blood-streaked phlegm]
    column: E_45
    chart:
      conditions:
        snomed: ['66857006']
        icd-10-cm: [R04.2]
        icd-9-cm: ['786.30', '786.39']
      notes: [hemoptysis]
  coughing-fits:
    label: violent coughing fits
    question: Does your cough come in violent bouts?
    names: [paroxysmal cough, coughing fits, coughing spells, coughing attacks, cannot stop coughing]
    column: E_203
  barking-cough:
    label: barking cough
    question: Does the cough sound like a bark?
    names: [croupy cough, barky cough, seal-like cough, sounds like a seal, cough like a dog]
    column: E_202
    chart:
      notes: [barking cough]
  vomiting-after-cough:
    label: vomiting after coughing
    question: Has a bout of coughing made you throw up?
    names: [post-tussive emesis, posttussive vomiting, cough until I vomit, throw up from coughing]
    column: E_166
  palpitations:
    label: palpitations
    question: Does your heart race, pound or skip beats?
    names: [racing heart, heart pounding, heart beating fast, fluttering, skipped beats, heart thumping, rapid heartbeat,
      heart is racing, heart going a mile a minute, heart flip-flops, heart hammering]
    column: E_155
    chart:
      conditions:
        snomed: ['80313002']
        icd-10-cm: [R00.2]
        icd-9-cm: ['785.1']
      notes: [palpitations]
  irregular-heartbeat:
    label: very irregular heartbeat
    question: Does your heartbeat feel chaotic, with no steady rhythm?
    names: [irregularly irregular, irregular pulse, irregular heartbeat, erratic heartbeat, uneven heartbeat, heart is all
        over the place]
    column: E_164
  mild-dizziness:
    label: slight dizziness
    question: Are you a little dizzy or unsteady?
    names: [dizziness, dizzy, a bit lightheaded, woozy, off balance, unsteady, giddy, lightheaded, head is swimming, wobbly]
    column: E_76
    chart:
      conditions:
        snomed: ['404640003']
        icd-10-cm: [R42]
        icd-9-cm: ['780.4']
      notes: [dizziness]
  near-fainting:
    label: feeling about to faint
    question: Do you feel faint, as if you might pass out?
    names: [presyncope, near syncope, feel faint, nearly fainted, almost passed out, about to black out, very lightheaded]
    column: E_82
    chart:
      conditions:
        snomed: ['427461000']
      notes: [presyncope]
  fainting:
    label: loss of consciousness
    question: Have you fainted or blacked out?
    names: [syncope, fainted, passed out, blacked out, lost consciousness, collapsed, keeled over, went unconscious, came
        to on the floor]
    column: E_159
    chart:
      conditions:
        snomed: ['271594007']
      notes: [syncope]
  visit-for-blood-pressure:
    label: seen for a high blood pressure reading
    question: Is a high blood pressure reading the reason for this visit?
    names: [came in for my blood pressure, referred for high blood pressure, here because my pressure is high]
    history: true
    column: E_102
  runny-or-blocked-nose:
    label: blocked or runny nose
    question: Is your nose blocked, or running with clear fluid?
    names: [nasal congestion, rhinorrhea, rhinorrhoea, coryza, runny nose, stuffy nose, blocked nose, stuffed up, congested,
      sniffles, nose is running, nose is dripping, bunged up, cannot breathe through my nose]
    column: E_181
    chart:
      conditions:
        snomed: ['68235000', '64531003']
        icd-10-cm: [R09.81]
      notes: [nasal congestion, rhinorrhea]
  coloured-nasal-discharge:
    label: yellow or green nasal discharge
    question: Is the mucus from your nose yellow or green?
    names: [purulent nasal discharge, purulent rhinorrhea, green snot, yellow snot, thick mucus from my nose]
    column: E_182
  loss-of-smell:
    label: loss of smell
    question: Has your sense of smell faded or gone?
    names: [anosmia, hyposmia, cannot smell, lost my sense of smell]
    column: E_103
    chart:
      conditions:
        snomed: ['44169009']
        icd-10-cm: [R43.0]
      notes: [anosmia]
  itchy-nose-or-throat:
    label: itchy nose or throat
    question: Does the inside of your nose, the roof of your mouth or your throat itch?
    names: [itchy nose, itchy throat, itchy palate, nasal itching, tickle in my nose]
    column: E_169
  sore-throat:
    label: sore throat
    question: Is your throat sore?
    names: [throat pain, pain in throat, throat hurts, scratchy throat, raw throat, throat is killing me, hurts to swallow]
    column: E_97
    chart:
      conditions:
        snomed: ['162397003', '267102003']
        icd-10-cm: [R07.0]
        icd-9-cm: ['784.1']
      notes: [sore throat]
  hoarseness:
    label: hoarse voice
    question: Has your voice turned hoarse, faint or lower?
    names: [dysphonia, hoarseness, hoarse, raspy voice, croaky, lost my voice, muffled voice, voice has changed, voice is
        gone, voice is rough, gravelly voice]
    column: E_212
    chart:
      conditions:
        snomed: ['50219008']
        icd-10-cm: [R49.0]
        icd-9-cm: ['784.42']
      notes: [hoarseness]
  difficulty-swallowing:
    label: difficulty swallowing
    question: Is swallowing hard, or do things seem to stick on the way down?
    names: [dysphagia, trouble swallowing, hard to swallow, food gets stuck, cannot swallow]
    column: E_65
    chart:
      conditions:
        snomed: ['40739000']
        icd-10-cm: [R13.10, R13.11, R13.12, R13.13, R13.14, R13.19]
        icd-9-cm: ['787.20']
      notes: [dysphagia]
  drooling:
    label: excess saliva
    question: Is your mouth making more saliva than normal?
    names: [hypersalivation, sialorrhea, drooling, dribbling, lots of spit, mouth keeps watering]
    column: E_190
    chart:
      notes: [drooling]
  mouth-ulcers:
    label: painful mouth ulcers
    question: Are there sores inside your mouth that hurt?
    names: [oral ulcers, aphthous ulcers, mouth ulcers, mouth sores, canker sores]
    column: E_206
    chart:
      conditions:
        snomed: ['26284000']
        icd-10-cm: [K12.0]
        icd-9-cm: ['528.2']
      notes: [oral ulcers]
  jaw-pain-or-weakness:
    label: jaw pain or weakness
    question: Does your jaw ache or feel weak?
    names: [jaw weakness, weak jaw, jaw gets tired, tiring to chew, jaw claudication]
    column: E_38
  locked-jaw:
    label: trouble opening the mouth
    question: Has it suddenly become hard or painful to open your mouth?
    names: [trismus, lockjaw, jaw is locked, jaw is stuck, cannot open my mouth, jaw clenched shut]
    column: E_205
    chart:
      notes: [trismus]
  red-eyes:
    label: red eyes
    question: Is the white of either eye red all over?
    names: [conjunctival injection, conjunctivitis, red eye, bloodshot eyes, pink eye]
    column: E_74
  watery-eyes:
    label: watery eyes
    question: Does either eye water a lot?
    names: [lacrimation, epiphora, watering eyes, teary eyes, eye keeps tearing, streaming eyes]
    column: E_127
  itchy-eyes:
    label: very itchy eyes
    question: Does either eye itch badly?
    names: [ocular pruritus, itchy eyes, eyes itch, keep rubbing my eyes]
    column: E_170
  nausea:
    label: nausea
    question: Do you feel sick to your stomach?
    names: [nauseous, nauseated, queasy, feel sick, want to throw up, feel like vomiting, sick to my stomach, stomach is
        churning, feel like throwing up]
    column: E_148
    chart:
      conditions:
        snomed: ['422587007', '16932000']
        icd-10-cm: [R11.0, R11.2]
        icd-9-cm: ['787.01', '787.02']
      notes: [nausea]
  repeated-vomiting:
    label: repeated vomiting or retching
    question: Have you thrown up or retched more than once?
    names: [vomiting, emesis, throwing up, threw up, puking, retching, dry heaves, cannot keep anything down, vomited, been
        sick several times, keep being sick, heaving]
    column: E_211
  vomiting-blood:
    label: vomiting blood
    question: Has your vomit had blood in it, or looked like coffee grounds?
    names: [hematemesis, haematemesis, coffee-ground emesis, threw up blood, blood in my vomit]
    column: E_210
    chart:
      conditions:
        snomed: ['8765009']
        icd-10-cm: [K92.0]
        icd-9-cm: ['578.0']
      notes: [hematemesis]
  heartburn:
    label: heartburn
    question: Does a burning feeling rise from your stomach toward your throat, perhaps with a sour taste?
    names: [pyrosis, acid regurgitation, acid coming up, sour taste, bitter taste, burning up into my throat, indigestion,
      acid in my throat, burning behind my breastbone after food]
    column: E_173
    chart:
      conditions:
        snomed: ['16331000']
        icd-10-cm: [R12]
        icd-9-cm: ['787.1']
      notes: [heartburn]
  bloating:
    label: bloated belly
    question: Is your belly bloated or blown up?
    names: [abdominal distension, abdominal distention, bloating, bloated, swollen belly, distended abdomen]
    column: E_30
    chart:
      conditions:
        snomed: ['116289008']
        icd-10-cm: [R14.0]
      notes: [bloating]
  diarrhea:
    label: diarrhea
    question: Are your stools loose, or more frequent than normal?
    names: [diarrhoea, loose stools, watery stools, the runs, frequent bowel movements, runny poop, the trots, going to
        the toilet a lot]
    column: E_51
    chart:
      conditions:
        snomed: ['62315008', '236077008']
        icd-10-cm: [R19.7]
        icd-9-cm: ['787.91']
      notes: [diarrhea]
  passing-stool-or-gas:
    label: still passing stool or gas
    question: Since things got worse, have you had a bowel movement or passed wind?
    names: [passing flatus, passing gas, passing wind, bowels are moving, able to poop]
    column: E_150
  black-stools:
    label: black stools
    question: Lately, have your stools been black or tarry?
    names: [melena, melaena, tarry stools, black poop, black stool]
    column: E_140
    chart:
      conditions:
        snomed: ['2901004']
      notes: [melena]
  blood-in-stool:
    label: red blood in the stool
    question: Have you seen bright red blood or clots when you open your bowels?
    names: [hematochezia, rectal bleeding, bloody stools, blood in my stool, blood in the toilet, blood in my poop]
    column: E_179
    chart:
      conditions:
        snomed: ['12063002', '6072007']
        icd-10-cm: [K62.5]
        icd-9-cm: ['569.3']
      notes: [rectal bleeding]
  pale-stools-dark-urine:
    label: pale stools and dark urine
    question: Have your stools turned pale and your urine dark?
    names: [acholic stools, clay-colored stools, pale stools, dark urine, tea-colored urine, pale poop and dark pee]
    column: E_188
  confusion:
    label: confusion
    question: Lately, have you been muddled, or unsure where you are?
    names: [confused, disoriented, disorientation, altered mental status, delirium, muddled, cannot think straight, foggy,
      mixed up, not making sense]
    column: E_39
    chart:
      conditions: acute-confusion
      notes: [confusion]
  seizure:
    label: seizure
    question: Have you had a fit, with a blackout and stiff or jerking limbs, or a blank spell?
    names: [seizures, convulsion, convulsions, absence seizure, epileptic fit, blank staring spell]
    column: E_43
    chart:
      conditions:
        snomed: ['91175000']
        icd-10-cm: [R56.9]
        icd-9-cm: ['780.39']
      notes: [seizure]
  slurred-speech:
    label: trouble forming words
    question: Is it hard to get your words out clearly?
    names: [dysarthria, slurred speech, slurring, trouble speaking, difficulty talking]
    column: E_63
    chart:
      conditions:
        snomed: ['8011004']
        icd-10-cm: [R47.1, R47.81]
        icd-9-cm: ['784.51']
      notes: [dysarthria]
  double-vision:
    label: double vision
    question: Are you seeing double?
    names: [diplopia, seeing double, see two of everything]
    column: E_52
    chart:
      conditions:
        snomed: ['24982008']
        icd-10-cm: [H53.2]
        icd-9-cm: ['368.2']
      notes: [diplopia]
  drooping-eyelid:
    label: drooping eyelid
    question: Does either eyelid droop, or is it hard to lift?
    names: [ptosis, droopy eyelids, heavy eyelids, cannot keep my eyes open, eyelid sags]
    column: E_172
    chart:
      conditions:
        snomed: ['11934000']
        icd-10-cm: [H02.401, H02.402, H02.403, H02.409]
        icd-9-cm: ['374.30']
      notes: [ptosis]
  uncontrolled-gaze:
    label: loss of control of the eyes
    question: Do your eyes turn or roll without your meaning them to?
    names: [oculogyric crisis, eyes roll up, eyes stuck looking up, cannot control my eyes]
    column: E_180
  tongue-protrusion:
    label: tongue pushing out
    question: Does your tongue keep pushing out of your mouth?
    names: [tongue protrusion, tongue sticks out, cannot keep my tongue in]
    column: E_168
  neck-spasm:
    label: neck spasm that stops the head turning
    question: Is your neck so tight or sore that you cannot turn your head one way?
    names: [torticollis, wry neck, stiff neck, neck is twisted, cannot turn my head]
    column: E_192
    chart:
      conditions:
        snomed: ['70070008']
        icd-10-cm: [M43.6]
        icd-9-cm: ['723.5']
      notes: [torticollis]
      deniable: 'false'
  muscle-spasms:
    label: muscle spasms
    question: Are you troubled by muscles seizing up, in your face, neck or elsewhere?
    names: [dystonia, spasms, twitching, muscles cramp up, muscles lock up]
    column: E_193
  face-or-eye-weakness:
    label: weak face or eye muscles
    question: Do the muscles of your face or eyes seem weak?
    names: [facial weakness, face feels weak, eye muscles are weak, hard to smile]
    column: E_83
  one-sided-facial-weakness:
    label: weakness of one side of the face
    question: Has one side of your face drooped or stopped moving, even for a while?
    names: [facial droop, facial palsy, facial paralysis, half my face is paralysed, crooked smile]
    column: E_156
    chart:
      conditions:
        icd-10-cm: [R29.810]
        icd-9-cm: ['781.94']
      notes: [facial droop]
  weakness-both-sides:
    label: weakness of both arms or both legs
    question: Are both your arms weak, or both your legs?
    names: [bilateral weakness, paraparesis, both legs are weak, both arms are weak, legs give way, weak arms and legs]
    column: E_84
  limb-or-face-paralysis:
    label: weakness or paralysis of a limb or the face
    question: Has an arm, a leg or your face lost strength or movement, now or earlier?
    names: [paresis, paralysis, limb weakness, focal weakness, cannot move my arm, cannot move my leg]
    column: E_176
  fatigable-weakness:
    label: weakness that grows with tiredness
    question: Do your muscles get weaker when you are tired or under stress?
    names: [fatigable weakness, fatigability, weaker as the day goes on, weaker when tired, weaker with use]
    column: E_90
  numbness:
    label: numbness or tingling
    question: Has any part of you been numb or tingly, now or earlier?
    names: [paresthesia, paresthesias, numbness, numb, tingling, pins and needles, loss of feeling, gone dead, prickling,
      fallen asleep]
    column: E_177
    chart:
      conditions:
        snomed: ['44077006', '91019004']
        icd-10-cm: [R20.0, R20.1, R20.2]
      notes: [numbness, paresthesia]
  numb-feet:
    label: numb or tingling feet
    question: Are your feet numb or tingly?
    names: [numb feet, tingling feet, pins and needles in my feet, cannot feel my feet, tingling toes]
    column: E_93
  tingling-limbs-and-mouth:
    label: tingling in all limbs and around the mouth
    question: Lately, have your arms, legs and lips all tingled or gone numb?
    names: [perioral numbness, perioral paresthesia, tingling around my mouth, numb lips and hands, tingling in my arms
        and legs]
    column: E_157
  feeling-anxious:
    label: feeling anxious
    question: Are you nervous or on edge at the moment?
    names: [anxious, nervous, on edge, jittery, panicky, restless, uneasy, anxiety, worried, keyed up, freaking out]
    column: E_16
  fear-of-dying:
    label: fear of dying
    question: Have you felt as though you were going to die?
    names: [sense of impending doom, thought I was dying, going to die, scared I would die]
    column: E_111
  feeling-detached:
    label: feeling detached or unreal
    question: Do you or the things around you feel unreal, as if seen from outside?
    names: [depersonalization, derealization, out of my body, nothing feels real, disconnected, like a dream]
    column: E_171
  irritability:
    label: irritability or mood swings
    question: Lately, have you been short-tempered, or up and down in mood?
    names: [irritable, mood swings, moody, cranky, fussy, snappy, emotional lability]
    column: E_114
  rash:
    label: rash or skin lesion
    question: Has a rash, red patch, lump or sore appeared on your skin with this illness?
    names: [rash, skin lesion, skin lesions, eruption, hives, urticaria, spots, blotches, welts, red patches, skin redness,
      breaking out, red marks, bumps on my skin, sores on my skin]
    column: E_129
    chart:
      conditions:
        snomed: ['271807003', '126485001']
        icd-10-cm: [R21, L50.0, L50.9]
        icd-9-cm: ['782.1']
      notes: [rash]
  rash-colour:
    kind: categorical
    label: colour of the rash
    question: Which colour best describes the patches?
    names: [color of the rash]
    parent: rash
    values: rash-colours
    column: E_130
    blank: [V_11]
  rash-peeling:
    kind: categorical
    label: peeling of the rash
    question: Is skin flaking away from the patches?
    names: [desquamation, peeling, peels, flaking, scaly]
    parent: rash
    values: no-or-yes
    column: E_131
  rash-raised:
    kind: ordinal
    label: how raised the rash is
    question: From 0 (flat) to 10 (very raised), how far do the patches stand out from the skin?
    names: [raised, bumpy, swollen rash, flat]
    parent: rash
    scale: [0, 10]
    ends: [flat, very raised]
    column: E_132
  rash-site:
    kind: multiple
    label: site of the rash
    question: Where on your body are the patches?
    names: [location of the rash]
    parent: rash
    values: body-sites
    column: E_133
    blank: [V_123]
  rash-pain:
    kind: ordinal
    label: pain of the rash
    question: From 0 (not at all) to 10 (unbearably), how much do the patches hurt?
    names: [painful rash, sore rash, rash hurts]
    parent: rash
    scale: [0, 10]
    ends: [painless, unbearably painful]
    column: E_134
  rash-over-1-cm:
    kind: categorical
    label: patches over 1 cm across
    question: Is any patch more than a centimetre across, about a fingernail's width?
    names: [size of the rash, large patches, bigger than a centimeter]
    parent: rash
    values: no-or-yes
    column: E_135
  rash-itch:
    kind: ordinal
    label: itch of the rash
    question: From 0 (not at all) to 10 (unbearably), how much do the patches itch?
    names: [pruritus, itchy, itching, scratching]
    parent: rash
    scale: [0, 10]
    ends: [no itch, unbearable itch]
    column: E_136
  flushing:
    label: sudden facial flushing
    question: Has your face flushed all of a sudden?
    names: [flushing, flushed, red cheeks, face went red, red in the face, hot red face, cheeks burning]
    column: E_92
    chart:
      conditions:
        icd-10-cm: [R23.2]
        icd-9-cm: ['782.62']
      notes: [facial flushing]
  heavy-periods:
    label: heavy or long periods
    question: Are your periods unusually heavy, or do they last unusually long?
    names: [menorrhagia, heavy periods, heavy menstrual bleeding, long periods]
    column: E_145
    chart:
      conditions:
        snomed: ['386692008']
        icd-10-cm: [N92.0, N92.1]
        icd-9-cm: ['626.2']
      notes: [menorrhagia]
  vaginal-discharge:
    label: vaginal discharge
    question: Is there any discharge from your vagina?
    names: [leukorrhea, discharge down there]
    column: E_163
    chart:
      conditions:
        snomed: ['271939006']
      notes: [vaginal discharge]
  pregnancy:
    label: pregnancy
    question: Are you pregnant, or could you be?
    names: [pregnant, expecting, having a baby]
    history: true
    column: E_167
    chart:
      conditions: pregnancy
      notes: [pregnancy]
      within: 3 months
  early-first-period:
    label: first period before age 12
    question: Did your periods start before you turned 12?
    names: [early menarche, periods started early, started my periods young]
    history: true
    column: E_141
  long-breastfeeding:
    label: breastfed a child for over nine months
    question: Have you nursed a baby for longer than nine months?
    names: [breastfed, breastfeeding, nursed my baby]
    history: true
    column: E_11
  past-sti:
    label: past sexually transmitted infection
    question: Have you at any time had an infection passed on through sex?
    names: [sexually transmitted infection, sexually transmitted disease, STI, STD, chlamydia, gonorrhea, syphilis, genital
        herpes]
    history: true
    column: E_27
    chart:
      conditions:
        snomed: ['8098009', '15628003', '76272004']
        icd-10-cm: [A51.0, A51.1, A51.2, A51.31, A51.32, A51.39, A51.41, A51.42, A51.43, A51.44, A51.45, A51.46, A51.49,
          A51.5, A51.9, A54.00, A54.01, A54.02, A54.03, A54.09, A54.9, A56.00, A56.01, A56.02, A56.09, A60.00, A60.01, A60.02,
          A60.03, A60.04, A60.09, A64]
      notes: [sexually transmitted infection]
      status: any
  unprotected-sex:
    label: unprotected sex with several partners
    question: In the past six months, have you had sex without a condom with two or more people?
    names: [unprotected sex, multiple partners, several partners, sex without a condom]
    history: true
    column: E_115
  partner-with-hiv:
    label: sex with a partner who has HIV
    question: In the past year, have you had sex with someone who has HIV?
    names: [HIV-positive partner, partner has HIV, sexual exposure to HIV]
    history: true
    column: E_189
  recent-viral-infection:
    label: recent viral infection
    question: Have you been ill with a virus lately?
    names: [viral infection, viral illness, had a virus, had a bug, just got over the flu]
    history: true
    column: E_0
  recent-cold:
    label: cold in the past two weeks
    question: Did you catch a cold in the past two weeks?
    names: [common cold, had a cold, head cold, upper respiratory infection, getting over a cold]
    history: true
    column: E_116
    chart:
      conditions:
        snomed: ['82272006', '54150009']
        icd-10-cm: [J00, J06.9]
        icd-9-cm: ['460', '465.9']
      status: any
      within: 14 days
  antibiotic-for-ear:
    label: recent antibiotic for an ear infection
    question: Are you on antibiotics by mouth for an ear infection, or were you lately?
    names: [antibiotics for my ear, treated for an ear infection, amoxicillin for otitis]
    history: true
    column: E_1
  sick-contact:
    label: contact with someone with the same symptoms
    question: In the past two weeks, have you been around anyone who was ill in the same way?
    names: [sick contact, sick contacts, someone had the same thing, it is going around, caught it from someone, others
        at home are sick, coworker has the same]
    history: true
    column: E_41
  pertussis-contact:
    label: contact with whooping cough
    question: Have you been around anyone with whooping cough?
    names: [pertussis exposure, exposed to whooping cough, near someone with pertussis]
    history: true
    column: E_40
  ebola-contact:
    label: contact with Ebola
    question: Have you been near a person with Ebola in the past month?
    names: [Ebola exposure, exposed to Ebola, cared for someone with Ebola]
    history: true
    column: E_73
  travel:
    kind: multiple
    label: travel abroad in the past four weeks
    question: If you have been abroad in the past four weeks, where did you go?
    names: [travel, travelled, traveled, trip, abroad, overseas, came back from, vacation]
    history: true
    values: world-regions
    column: E_204
    blank: [V_10]
  allergen-exposure:
    label: contact with a known allergen
    question: Have you eaten or touched something that you are allergic to?
    names: [allergen exposure, ate something I am allergic to, exposed to an allergen, accidentally ate nuts]
    column: E_42
  ate-dark-fish-or-cheese:
    label: ate dark fish or Swiss cheese
    question: Just before this began, had you eaten tuna, another dark fish, or Swiss cheese?
    names: [ate tuna, ate mackerel, ate mahi-mahi, ate fish, ate Swiss cheese]
    history: true
    column: E_187
  recent-surgery:
    label: surgery in the past month
    question: Have you had an operation in the past month?
    names: [recent surgery, recent operation, postoperative, just had surgery]
    history: true
    column: E_196
  immobility:
    label: over three days immobile in the past month
    question: In the past four weeks, were you kept off your feet for more than three days in a row?
    names: [immobilization, immobility, bed rest, bedbound, laid up for days, could not get up for days]
    history: true
    column: E_110
  recent-sedative-injection:
    label: recent hospital injection for nausea or agitation
    question: Lately, did a hospital give you a shot or a drip for nausea, agitation, aggression or intoxication?
    names: [injection for nausea, IV antiemetic, shot to calm me down, sedated in the emergency room]
    history: true
    column: E_147
  asthma:
    label: asthma or past use of a reliever inhaler
    question: Have you been told you have asthma, or been given an inhaler to open your airways?
    names: [asthma, asthmatic, bronchodilator, inhaler, puffer, albuterol, salbutamol, Ventolin]
    history: true
    column: E_124
    chart:
      conditions: asthma
      medications: reliever-inhaler
      notes: [asthma]
      status: any
  repeated-asthma-attacks:
    label: two or more asthma attacks in the past year
    question: In the past twelve months, has your asthma flared up at least twice?
    names: [several asthma attacks, frequent asthma attacks, recurrent asthma exacerbations]
    history: true
    column: E_46
  asthma-admission:
    label: hospital stay for asthma in the past year
    question: In the past twelve months, has asthma put you in hospital?
    names: [hospitalized for asthma, admitted for asthma, in hospital with an asthma attack]
    history: true
    column: E_101
  copd:
    label: COPD
    question: Have you been told you have COPD or emphysema?
    names: [chronic obstructive pulmonary disease, chronic obstructive lung disease, emphysema, chronic bronchitis]
    history: true
    column: E_123
    chart:
      conditions: copd
      notes: [chronic obstructive pulmonary disease]
  severe-copd:
    label: severe COPD
    question: Have you been told you have COPD that is severe?
    names: [advanced COPD, end-stage COPD, severe emphysema, bad COPD]
    history: true
    column: E_31
    chart:
      conditions:
        snomed: ['313299006']
      notes: [severe COPD]
  copd-flare:
    label: COPD flare in the past year
    question: In the past twelve months, have you had a spell of worsened COPD?
    names: [COPD exacerbation, COPD flare-up, COPD attack]
    history: true
    column: E_72
    chart: {conditions: copd-exacerbation, status: past, within: 1 year}
  past-pneumonia:
    label: past pneumonia
    question: Have you had pneumonia before?
    names: [pneumonia, lung infection in the past]
    history: true
    column: E_118
    chart:
      conditions:
      - pneumonia
      - icd-10-cm: [Z87.01]
        icd-9-cm: [V12.61]
      notes: [pneumonia]
      status: past
  past-pneumothorax:
    label: past spontaneous pneumothorax
    question: Has one of your lungs collapsed before, with no injury to cause it?
    names: [spontaneous pneumothorax, collapsed lung, lung collapsed]
    history: true
    column: E_21
    chart:
      conditions:
        snomed: ['80423007']
        icd-10-cm: [J93.0, J93.11, J93.12]
        icd-9-cm: ['512.0', '512.81', '512.82']
      notes: [spontaneous pneumothorax]
      status: past
  past-fluid-on-lungs:
    label: past fluid on the lungs
    question: Has fluid built up in your lungs before?
    names: [pulmonary edema, pulmonary oedema, water on the lungs, fluid in my lungs]
    history: true
    column: E_5
    chart:
      conditions:
        snomed: ['19242006', '40541001']
        icd-10-cm: [J81.0, J81.1]
        icd-9-cm: ['518.4']
      notes: [pulmonary edema]
      status: past
  cystic-fibrosis:
    label: cystic fibrosis
    question: Were you born with cystic fibrosis?
    names: [mucoviscidosis, CF]
    history: true
    column: E_18
    chart:
      conditions:
        snomed: ['190905008']
        icd-10-cm: [E84.0, E84.11, E84.19, E84.8, E84.9]
        icd-9-cm: ['277.00', '277.02']
      notes: [cystic fibrosis]
  sleep-apnea:
    label: obstructive sleep apnea
    question: Has a doctor told you that you have sleep apnea?
    names: [sleep apnea, sleep apnoea, OSA, use a CPAP]
    history: true
    column: E_186
    chart:
      conditions:
        snomed: ['78275009']
        icd-10-cm: [G47.33]
        icd-9-cm: ['327.23']
      notes: [obstructive sleep apnea]
      status: any
  chronic-sinusitis:
    label: chronic sinusitis
    question: Has a doctor told you that you have long-lasting sinusitis?
    names: [chronic rhinosinusitis, chronic sinus problems, constant sinus infections]
    history: true
    column: E_119
    chart:
      conditions: chronic-rhinosinusitis
      notes: [chronic sinusitis]
      status: any
  nasal-polyps:
    label: nasal polyps
    question: Have polyps been found in your nose?
    names: [nasal polyposis, polyps in my nose, growths in my nose]
    history: true
    column: E_120
    chart:
      conditions:
        snomed: ['52756005']
        icd-10-cm: [J33.0, J33.1, J33.8, J33.9]
        icd-9-cm: ['471.0', '471.9']
      notes: [nasal polyps]
  deviated-septum:
    label: deviated nasal septum
    question: Is the wall between your nostrils crooked?
    names: [deviated septum, septal deviation, crooked septum]
    history: true
    column: E_121
    chart:
      conditions:
        snomed: ['126660000']
        icd-10-cm: [J34.2]
        icd-9-cm: ['470']
  allergy-prone:
    label: tendency to allergies
    question: Do you get allergies, such as hay fever or eczema, more readily than most people?
    names: [atopy, atopic, hay fever, eczema, seasonal allergies, allergic rhinitis, prone to allergies]
    history: true
    column: E_226
    chart:
      conditions:
        snomed: ['61582004', '367498001', '446096008', '232353008', '24079001']
        icd-10-cm: [J30.1, J30.2, J30.81, J30.89, J30.9, L20.89, L20.9]
        icd-9-cm: ['477.0', '477.8', '477.9', '691.8']
      allergies:
        snomed: ['232350006', '232347008', '418689008', '419263009', '419474003']
      notes: [allergic rhinitis]
      deniable: 'false'
  food-allergy:
    label: severe food allergy
    question: Is there a food that you are seriously allergic to?
    names: [food allergy, peanut allergy, nut allergy, shellfish allergy, allergic to peanuts]
    history: true
    column: E_12
    chart:
      conditions:
        snomed: ['91941002']
        icd-9-cm: ['995.60', '995.61']
      status: any
  hypertension:
    label: high blood pressure
    question: Has your blood pressure been found high, or are you treated for it?
    names: [hypertension, HTN, hypertensive, blood pressure pills, high BP, pressure runs high]
    history: true
    column: E_104
    chart:
      conditions: hypertension
      notes: [hypertension]
  high-cholesterol:
    label: high cholesterol
    question: Has your cholesterol been found high, or are you treated for it?
    names: [hypercholesterolemia, hyperlipidemia, dyslipidemia, statin, cholesterol pills]
    history: true
    column: E_71
    chart:
      conditions:
        snomed: ['55822004', '13644009']
        icd-10-cm: [E78.0, E78.00, E78.010, E78.011, E78.019, E78.2, E78.4, E78.41, E78.49, E78.5]
        icd-9-cm: ['272.0', '272.2', '272.4']
      notes: [hyperlipidemia]
  coronary-disease:
    label: past heart attack or angina
    question: Have you been diagnosed with angina or a heart attack?
    names: [myocardial infarction, heart attack, angina, coronary artery disease, CAD, coronary stent]
    history: true
    column: E_105
    chart:
      conditions:
      - acute-myocardial-infarction
      - snomed: ['399211009', '194828000']
        icd-10-cm: [I25.2, I20.0, I20.1, I20.2, I20.81, I20.89, I20.9, I25.110, I25.111, I25.112, I25.118, I25.119]
        icd-9-cm: ['412', '413.9']
      notes: [myocardial infarction, angina]
      status: past
  heart-failure:
    label: heart failure
    question: Has a doctor told you that you have heart failure?
    names: [congestive heart failure, CHF, cardiac failure, weak heart]
    history: true
    column: E_106
    chart:
      conditions: heart-failure
      notes: [heart failure]
  valve-disease:
    label: heart valve disease
    question: Has a problem been found with a valve in your heart?
    names: [valvular heart disease, aortic stenosis, mitral regurgitation, leaky valve, bad heart valve]
    history: true
    column: E_22
    chart:
      conditions:
        snomed: ['368009', '48724000', '60573004', '60234000', '79619009']
        icd-10-cm: [I05.0, I05.1, I05.2, I05.8, I05.9, I06.0, I06.1, I06.2, I06.8, I06.9, I07.0, I07.1, I07.2, I07.8, I07.9,
          I08.0, I08.1, I08.2, I08.3, I08.8, I08.9, I34.0, I34.1, I34.2, I34.81, I34.89, I34.9, I35.0, I35.1, I35.2, I35.8,
          I35.9, I36.0, I36.1, I36.2, I36.8, I36.9, I37.0, I37.1, I37.2, I37.8, I37.9]
        icd-9-cm: ['394.0', '396.3', '397.0', '424.0', '424.1', '424.2']
      notes: [valvular heart disease]
  heart-defect:
    label: heart defect
    question: Were you born with a malformation of the heart?
    names: [congenital heart disease, congenital heart defect, hole in my heart, septal defect]
    history: true
    column: E_139
    chart:
      conditions:
        snomed: ['13213009', '70142008', '30288003']
        icd-10-cm: [Q20.0, Q20.1, Q20.2, Q20.3, Q20.4, Q20.5, Q20.6, Q20.8, Q20.9, Q21.0, Q21.10, Q21.11, Q21.12, Q21.13,
          Q21.14, Q21.15, Q21.16, Q21.19, Q21.20, Q21.21, Q21.22, Q21.23, Q21.3, Q21.4, Q21.8, Q21.9, Q24.9]
        icd-9-cm: ['745.4', '745.5', '746.9']
      notes: [congenital heart disease]
  past-pericarditis:
    label: past pericarditis
    question: Has the sac around your heart been inflamed before?
    names: [pericarditis, inflammation around my heart]
    history: true
    column: E_3
    chart:
      conditions:
        snomed: ['3238004']
        icd-10-cm: [I30.0, I30.1, I30.8, I30.9]
        icd-9-cm: ['420.90', '420.91']
      notes: [pericarditis]
      status: past
  past-stroke:
    label: past stroke
    question: Have you suffered a stroke at any time?
    names: [stroke, cerebrovascular accident, CVA, cerebral infarction]
    history: true
    column: E_107
    chart:
      conditions:
      - ischaemic-stroke
      - unspecified-stroke
      - snomed: ['275526006']
        icd-10-cm: [I69.30, I69.310, I69.311, I69.312, I69.313, I69.314, I69.315, I69.318, I69.319, I69.320, I69.321, I69.322,
          I69.323, I69.328, I69.331, I69.332, I69.333, I69.334, I69.339, I69.341, I69.342, I69.343, I69.344, I69.349, I69.351,
          I69.352, I69.353, I69.354, I69.359, I69.361, I69.362, I69.363, I69.364, I69.365, I69.369, I69.390, I69.391, I69.392,
          I69.393, I69.398]
      notes: [stroke]
      status: any
  poor-circulation:
    label: poor circulation
    question: Have you been told that your circulation is poor?
    names: [peripheral vascular disease, peripheral arterial disease, bad circulation, blocked arteries in my legs]
    history: true
    column: E_108
    chart:
      conditions:
        snomed: ['400047006', '399957001']
        icd-10-cm: [I73.9, I70.201, I70.202, I70.203, I70.208, I70.209, I70.211, I70.212, I70.213, I70.218, I70.219]
        icd-9-cm: ['443.9', '440.20', '440.21']
      notes: [peripheral vascular disease]
  past-dvt:
    label: past deep vein thrombosis
    question: Have you had a blood clot in a deep vein, such as in the leg?
    names: [deep vein thrombosis, deep venous thrombosis, DVT, blood clot in my leg]
    history: true
    column: E_109
    chart:
      conditions:
        snomed: ['128053003']
        icd-10-cm: [I82.401, I82.402, I82.403, I82.409, I82.411, I82.412, I82.413, I82.419, I82.421, I82.422, I82.423, I82.429,
          I82.431, I82.432, I82.433, I82.439, I82.501, I82.502, I82.503, I82.509]
        icd-9-cm: ['453.40', '453.41', '453.42']
      notes: [deep vein thrombosis]
      status: any
  diabetes:
    label: diabetes
    question: Are you diabetic?
    names: [diabetes mellitus, diabetic, T2DM, type 2 diabetes, type 1 diabetes, high blood sugar, sugar diabetes, take
        insulin]
    history: true
    column: E_69
    chart:
      conditions: diabetes
      notes: [diabetes]
  hyperthyroidism:
    label: overactive thyroid
    question: Have you been told that your thyroid is overactive?
    names: [hyperthyroidism, thyrotoxicosis, Graves disease]
    history: true
    column: E_19
    chart:
      conditions:
        snomed: ['34486009', '353295004']
        icd-10-cm: [E05.00, E05.01, E05.10, E05.11, E05.20, E05.21, E05.30, E05.31, E05.40, E05.41, E05.80, E05.81, E05.90,
          E05.91]
        icd-9-cm: ['242.00', '242.90']
      notes: [hyperthyroidism]
      status: any
  endocrine-disease:
    label: hormone disorder
    question: Has a doctor found a disorder of your hormones or glands?
    names: [endocrine disease, endocrine disorder, hormone problem, hormonal imbalance, hypothyroidism]
    history: true
    column: E_158
    chart: {conditions: thyroid-dysfunction, status: any}
  obesity:
    label: marked overweight
    question: Do you weigh a good deal more than is healthy for your height?
    names: [obesity, obese, overweight, very heavy]
    history: true
    column: E_70
    chart:
      conditions: obesity
      observations: bmi
      present: age() >= 18 years and latest(result) >= 30 kg/m2
      absent: age() >= 18 years and latest(result) < 25 kg/m2
      notes: [obesity]
      within: 2 years
  underweight:
    label: underweight
    question: Do you weigh too little for your height (a BMI under 18.5)?
    names: [low BMI, very thin, too skinny, cachexia]
    history: true
    column: E_208
    chart:
      conditions:
        snomed: ['248342006']
        icd-10-cm: [R63.6]
        icd-9-cm: ['783.22']
      observations: bmi
      present: age() >= 18 years and latest(result) < 18.5 kg/m2
      absent: age() >= 18 years and latest(result) >= 18.5 kg/m2
      within: 1 year
  past-anemia:
    label: past anemia
    question: Have you been told at any time that you were anemic?
    names: [anemia, anaemia, anemic, low iron, low hemoglobin, low blood count]
    history: true
    column: E_24
    chart:
      conditions:
        snomed: ['271737000', '87522002']
        icd-10-cm: [D50.0, D50.1, D50.8, D50.9, D51.0, D51.1, D51.2, D51.3, D51.8, D51.9, D52.0, D52.1, D52.8, D52.9, D53.9,
          D62, D63.0, D63.1, D63.8, D64.9]
        icd-9-cm: ['280.0', '280.9', '281.9', '285.1', '285.21', '285.22', '285.29', '285.9']
      notes: [anemia]
      status: past
  chronic-kidney-failure:
    label: chronic kidney failure
    question: Have your kidneys been failing over the long term?
    names: [chronic kidney disease, chronic renal failure, CKD, ESRD, kidney failure, bad kidneys]
    history: true
    column: E_113
    chart:
      conditions:
        snomed: ['433144002', '431857002', '433146000', '46177005', '90688005']
        icd-10-cm: [N18.3, N18.30, N18.31, N18.32, N18.4, N18.5, N18.6]
        icd-9-cm: ['585.3', '585.4', '585.5', '585.6']
      notes: [end stage kidney disease]
      deniable: 'false'
  dialysis:
    label: dialysis
    question: Are you on dialysis?
    names: [hemodialysis, haemodialysis, peritoneal dialysis, kidney machine]
    history: true
    column: E_8
    chart: {conditions: dialysis-dependence}
  nephrotic-syndrome:
    label: kidneys that leak protein
    question: Have you been told that your kidneys leak protein?
    names: [nephrotic syndrome, proteinuria, protein in my urine]
    history: true
    column: E_197
    chart:
      conditions:
        snomed: ['52254009']
        icd-10-cm: [N04.0, N04.1, N04.20, N04.21, N04.22, N04.29, N04.3, N04.4, N04.5, N04.6, N04.7, N04.8, N04.9, N04.A,
          N04.B1, N04.B2]
        icd-9-cm: ['581.81', '581.9']
      notes: [nephrotic syndrome]
  cirrhosis:
    label: cirrhosis
    question: Has cirrhosis been found in your liver?
    names: [liver cirrhosis, hepatic cirrhosis, scarred liver]
    history: true
    column: E_126
    chart:
      conditions:
        snomed: ['19943007']
        icd-10-cm: [K70.30, K70.31, K74.3, K74.4, K74.5, K74.60, K74.69]
        icd-9-cm: ['571.2', '571.5', '571.6']
      notes: [cirrhosis]
  chronic-pancreatitis:
    label: chronic pancreatitis
    question: Is your pancreas inflamed over the long term?
    names: [long-standing pancreatitis, inflamed pancreas]
    history: true
    column: E_6
    chart:
      conditions:
        snomed: ['235494005']
        icd-10-cm: [K86.0, K86.1]
        icd-9-cm: ['577.1']
      notes: [chronic pancreatitis]
  reflux-disease:
    label: diagnosed acid reflux
    question: Has a doctor told you that you have acid reflux?
    names: [gastroesophageal reflux disease, GERD, GORD, acid reflux, reflux disease]
    history: true
    column: E_125
    chart:
      conditions: gastro-oesophageal-reflux
      notes: [gastroesophageal reflux disease]
      status: any
  hiatal-hernia:
    label: hiatal hernia
    question: Has a hiatus hernia been found, with part of your stomach pushing up into your chest?
    names: [hiatus hernia, diaphragmatic hernia]
    history: true
    column: E_98
    chart:
      conditions:
        snomed: ['84089009']
        icd-10-cm: [K44.0, K44.1, K44.9]
        icd-9-cm: ['553.3']
      notes: [hiatal hernia]
  inflammatory-bowel-disease:
    label: Crohn's disease or ulcerative colitis
    question: Have you been diagnosed with ulcerative colitis or Crohn's?
    names: [inflammatory bowel disease, IBD, Crohn's disease, Crohn's, ulcerative colitis]
    history: true
    column: E_47
    chart:
      conditions:
        snomed: ['24526004', '34000006', '64766004']
        icd-10-cm: [K50.90, K50.00, K50.10, K50.80, K51.00, K51.80, K51.90]
        icd-9-cm: ['555.0', '555.1', '555.2', '555.9', '556.9']
      notes: [inflammatory bowel disease]
  active-cancer:
    label: active cancer
    question: Are you living with a cancer at present?
    names: [cancer, malignancy, on chemotherapy, being treated for cancer]
    history: true
    column: E_34
    chart: {conditions: cancer, within: 2 years}
  metastatic-cancer:
    label: metastatic cancer
    question: Do you have a cancer that has spread to other parts of the body?
    names: [metastases, metastasis, stage four cancer, cancer has spread]
    history: true
    column: E_37
    chart:
      conditions:
        snomed: ['128462008', '94260004', '314994000']
        icd-10-cm: [C78.00, C78.01, C78.02, C78.1, C78.2, C78.30, C78.39, C78.4, C78.5, C78.6, C78.7, C78.80, C78.89, C79.00,
          C79.01, C79.02, C79.10, C79.11, C79.19, C79.2, C79.31, C79.32, C79.40, C79.49, C79.51, C79.52, C79.60, C79.61,
          C79.62, C79.63, C79.70, C79.71, C79.72, C79.81, C79.82, C79.89, C79.9]
        icd-9-cm: ['197.0', '197.7', '198.3', '198.5']
  lymph-nodes-removed:
    label: lymph nodes removed
    question: Has a surgeon taken out any of your lymph nodes?
    names: [lymphadenectomy, lymph node dissection, nodes taken out]
    history: true
    column: E_137
  hiv:
    label: HIV infection
    question: Have you tested positive for HIV?
    names: [HIV, HIV-positive, human immunodeficiency virus, AIDS]
    history: true
    column: E_2
    chart:
      conditions: hiv
      notes: [HIV]
  immunosuppression:
    label: weakened immune system
    question: Is your immune system weakened, by illness or by treatment?
    names: [immunosuppressed, immunocompromised, immunodeficiency, weak immune system, anti-rejection drugs]
    history: true
    column: E_227
    chart:
      conditions:
        snomed: ['370388006']
        icd-10-cm: [D84.81, D84.821, D84.822, D84.89, D84.9, Z94.0, Z94.1, Z94.2, Z94.4]
        icd-9-cm: [V42.0, V42.1, V42.7]
      notes: [immunosuppression]
  rheumatoid-arthritis:
    label: rheumatoid arthritis
    question: Has a doctor told you that you have rheumatoid arthritis?
    names: [rheumatoid disease, rheumatoid]
    history: true
    column: E_20
    chart:
      conditions:
        snomed: ['69896004']
        icd-10-cm: [M05.9, M05.79, M06.00, M06.9]
        icd-9-cm: ['714.0']
      notes: [rheumatoid arthritis]
  fibromyalgia:
    label: fibromyalgia
    question: Have you been diagnosed with fibromyalgia?
    names: [fibromyalgia syndrome, fibro]
    history: true
    column: E_138
    chart:
      conditions:
        snomed: ['203082005']
        icd-10-cm: [M79.7]
      notes: [fibromyalgia]
  osteoporosis-treatment:
    label: treatment for osteoporosis
    question: Do you take anything for thinning bones (osteoporosis)?
    names: [osteoporosis, brittle bones, thin bones, bisphosphonate, alendronate]
    history: true
    column: E_153
    chart:
      medications:
        rxnorm: ['46041']
        names: [alendronate, alendronic, risedronate, ibandronate, teriparatide, fosamax, prolia]
  parkinsons-disease:
    label: Parkinson's disease
    question: Have you been diagnosed with Parkinson's?
    names: [Parkinson's, Parkinson disease, parkinsonism]
    history: true
    column: E_95
    chart:
      conditions:
        snomed: ['49049000']
        icd-10-cm: [G20, G20.A1, G20.A2, G20.B1, G20.B2, G20.C]
        icd-9-cm: ['332.0']
      notes: [Parkinson disease]
  past-head-injury:
    label: past head injury
    question: Have you injured your head at any time?
    names: [head trauma, head injury, concussion, traumatic brain injury, hit my head]
    history: true
    column: E_185
    chart:
      conditions:
        snomed: ['82271004', '127295002', '62564004', '62106007', '275272006']
        icd-10-cm: [Z87.820]
        icd-9-cm: [V15.52]
      notes: [head injury]
      status: any
  past-depression:
    label: diagnosed depression
    question: Has a doctor at any time told you that you had depression?
    names: [depression, major depressive disorder, clinically depressed]
    history: true
    column: E_80
    chart:
      conditions:
        snomed: ['35489007', '370143000', '36923009']
        icd-10-cm: [F32.0, F32.1, F32.2, F32.3, F32.4, F32.5, F32.9, F32.A, F33.0, F33.1, F33.2, F33.3, F33.40, F33.41,
          F33.42, F33.8, F33.9]
        icd-9-cm: ['296.20', '296.30', '311']
      notes: [major depressive disorder]
      status: any
  chronic-anxiety:
    label: long-standing anxiety
    question: Has anxiety been a long-running problem for you?
    names: [anxiety disorder, generalized anxiety disorder, chronic anxiety, always been anxious]
    history: true
    column: E_81
    chart:
      conditions:
        snomed: ['21897009']
        icd-10-cm: [F41.1]
        icd-9-cm: ['300.02']
      notes: [generalized anxiety disorder]
      deniable: 'false'
  premature-birth:
    label: premature or complicated birth
    question: Did you arrive early as a baby, or were there problems at your birth?
    names: [born premature, born early, preemie, prematurity, birth complications]
    history: true
    column: E_160
  vaccinated:
    label: vaccinations up to date
    question: Have you had all the vaccines that are due at your age?
    names: [immunizations up to date, fully vaccinated, had all my shots, had my jabs]
    history: true
    column: E_209
  nsaid-use:
    label: anti-inflammatory painkillers
    question: Have you lately used anti-inflammatory painkillers, such as ibuprofen or naproxen?
    names: [NSAID, NSAIDs, anti-inflammatories, ibuprofen, naproxen, diclofenac, Advil, Aleve, Motrin]
    history: true
    column: E_10
    chart: {medications: systemic-nsaid, status: any, within: 14 days}
  corticosteroid-use:
    label: corticosteroids
    question: Are you on steroid medicine, such as prednisone?
    names: [steroids, prednisone, prednisolone, cortisone, dexamethasone]
    history: true
    column: E_44
    chart: {medications: systemic-steroid}
  antipsychotic-use:
    label: antipsychotic in the past week
    question: In the past week, have you had an antipsychotic, such as haloperidol or risperidone?
    names: [antipsychotic, neuroleptic, haloperidol, Haldol, risperidone, olanzapine, quetiapine]
    history: true
    column: E_15
    chart:
      medications:
        rxnorm: ['5093', '35636', '61381', '51272', '89013']
        names: [haloperidol, haldol, risperidone, olanzapine, quetiapine, aripiprazole, ziprasidone, paliperidone, lurasidone,
          clozapine, chlorpromazine, fluphenazine, perphenazine]
      status: any
      within: 7 days
  hormone-use:
    label: hormone treatment
    question: Are you on hormones, such as the pill or hormone replacement?
    names: [hormones, hormone replacement, HRT, estrogen, birth control pill, oral contraceptive, testosterone]
    history: true
    column: E_100
    chart:
      medications:
        rxnorm: ['4083', '4124', '10379']
        names: [estradiol, estrogens, medroxyprogesterone, norethindrone, testosterone]
  doac-use:
    label: direct oral anticoagulant
    question: Are you on one of the newer blood thinners, such as apixaban or rivaroxaban?
    names: [DOAC, NOAC, apixaban, rivaroxaban, dabigatran, edoxaban, Eliquis, Xarelto, blood thinner]
    history: true
    column: E_146
    chart:
      medications: [apixaban, rivaroxaban, dabigatran, edoxaban]
  calcium-blocker-use:
    label: calcium channel blocker
    question: Are you on amlodipine, diltiazem or another calcium channel blocker?
    names: [amlodipine, nifedipine, diltiazem, verapamil, Norvasc]
    history: true
    column: E_149
    chart:
      medications:
        rxnorm: ['17767', '3443', '11170', '7417']
        names: [amlodipine, diltiazem, verapamil, nifedipine, felodipine, nicardipine, isradipine]
  vasodilator-use:
    label: vasodilator
    question: Are you on a medicine that widens blood vessels, such as nitroglycerin?
    names: [vasodilators, nitrates, nitroglycerin, isosorbide, hydralazine, medicine to open my blood vessels]
    history: true
    column: E_184
    chart:
      medications:
        rxnorm: ['4917', '5470', '6058']
        names: [nitroglycerin, hydralazine, isosorbide]
  decongestant-use:
    label: recent decongestant or similar stimulant
    question: Have you lately used a decongestant, or another over-the-counter product that can rev you up?
    names: [decongestant, decongestants, pseudoephedrine, Sudafed, cold medicine, caffeine pills]
    history: true
    column: E_213
    chart:
      medications:
        rxnorm: ['8896']
        names: [pseudoephedrine, sudafed]
      status: any
      within: 7 days
  smoker:
    label: smoking
    question: Are you a daily cigarette smoker?
    names: [smoker, smoke, smokes, cigarettes, tobacco use, pack a day, smoking, light up, cigs]
    history: true
    column: E_79
    chart:
      conditions:
        snomed: ['449868002']
        icd-10-cm: [F17.210]
        icd-9-cm: ['305.1']
      observations: smoking-status
      present:
        title: Daily smoker
        snomed: ['449868002', '428071000124103']
      absent:
        title: Not a smoker
        snomed: ['266919005', '8517006']
      within: 1 year
  former-smoker:
    label: past smoking
    question: Did you once smoke every day, and then give it up?
    names: [former smoker, ex-smoker, quit smoking, used to smoke, gave up smoking]
    history: true
    column: E_191
    chart:
      conditions:
        snomed: ['8517006']
        icd-10-cm: [Z87.891]
        icd-9-cm: [V15.82]
      observations: smoking-status
      present:
        title: Former smoker
        snomed: ['8517006']
      absent:
        title: Never a smoker
        snomed: ['266919005']
  secondhand-smoke:
    label: secondhand smoke
    question: Do you breathe other people's cigarette smoke most days?
    names: [passive smoking, second-hand smoke, live with a smoker, people smoke around me]
    history: true
    column: E_222
    chart:
      conditions:
        snomed: ['43381005']
        icd-10-cm: [Z77.22]
  heavy-drinking:
    label: heavy drinking
    question: Do you drink heavily, or depend on alcohol?
    names: [alcohol abuse, alcohol use disorder, alcoholism, alcoholic, drink too much, drink a lot, heavy drinker, drinking
        problem, booze, binge drinking]
    history: true
    column: E_78
    chart:
      conditions:
        snomed: ['7200002', '15167005', '66590003', '10939881000119105']
        icd-10-cm: [F10.10, F10.20, F10.129, F10.229, F10.239]
        icd-9-cm: ['303.90', '303.91', '305.00', '305.01']
      notes: [alcohol use disorder]
      within: 2 years
  injecting-drugs:
    label: injecting drugs
    question: Do you inject street drugs?
    names: [intravenous drug use, IV drug use, IVDU, shoot up, inject heroin]
    history: true
    column: E_61
    chart:
      notes: [intravenous drug use]
      within: 1 year
  stimulant-drugs:
    label: regular use of stimulant drugs
    question: Do you often use cocaine, amphetamines or similar drugs?
    names: [stimulants, cocaine, amphetamines, methamphetamine, meth, uppers]
    history: true
    column: E_62
    chart:
      conditions:
        icd-10-cm: [F14.10, F14.20, F15.10, F15.20]
        icd-9-cm: ['304.20', '305.60', '305.70']
      within: 1 year
  coffee-or-tea:
    label: regular coffee or tea
    question: Is coffee or tea a habit of yours?
    names: [coffee, tea, caffeine, coffee drinker]
    history: true
    column: E_35
  energy-drinks:
    label: regular energy drinks
    question: Are energy drinks a habit of yours?
    names: [energy drinks, energy drink, Red Bull]
    history: true
    column: E_60
  poor-diet:
    label: poor diet
    question: Would you say that you eat badly?
    names: [unhealthy diet, malnutrition, junk food, do not eat well, eat badly]
    history: true
    column: E_7
  regular-exercise:
    label: exercise four or more times a week
    question: Do you work out or play sport at least four times a week?
    names: [regular exercise, work out, go to the gym, physically active, athlete]
    history: true
    column: E_143
  large-household:
    label: living with four or more people
    question: Do at least four other people share your home?
    names: [crowded home, big household, large family at home, full house]
    history: true
    column: E_48
  daycare:
    label: attending or working in daycare
    question: Do you spend your days at a daycare, as a child or as staff?
    names: [daycare, day care, nursery, preschool, childcare]
    history: true
    column: E_49
  lives-rural:
    label: living in the countryside
    question: Is your home in the countryside?
    names: [rural area, live in the country, live on a farm, small village]
    history: true
    column: E_183
  lives-suburban:
    label: living in a suburb
    question: Is your home in a suburb?
    names: [suburbs, suburban, outskirts of town]
    history: true
    column: E_195
  lives-in-city:
    label: living in a large city
    question: Is your home in a large city?
    names: [big city, urban area, downtown, live in the city]
    history: true
    column: E_207
  farm-work:
    label: farm work
    question: Is your job in farming?
    names: [agriculture, farmer, farmhand, work on a farm]
    history: true
    column: E_198
  construction-work:
    label: construction work
    question: Is your job in the building trade?
    names: [construction, builder, construction worker, building sites]
    history: true
    column: E_199
  mine-work:
    label: mine work
    question: Is your job in mining?
    names: [miner, mining, work in a mine, quarry]
    history: true
    column: E_200
  asian-descent:
    label: Asian descent
    question: Does your family come from Asia?
    names: [Asian, Asian ancestry, Asian heritage, Asian background]
    history: true
    column: E_17
  croup-self-or-family:
    label: croup in the patient or a relative
    question: Has croup affected you or a relative before?
    names: [had croup, history of croup, croup runs in the family]
    history: true
    column: E_4
    chart:
      conditions:
        snomed: ['71186008']
        icd-10-cm: [J05.0]
        icd-9-cm: ['464.4']
      relatives:
        snomed: ['71186008']
        icd-10-cm: [J05.0]
      status: past
  migraine-self-or-family:
    label: migraine in the patient or a relative
    question: Do you or any of your relatives get migraines?
    names: [migraine, migraines, migraines run in the family]
    history: true
    column: E_99
    chart:
      conditions:
        snomed: ['37796009', '124171000119105']
        icd-10-cm: [G43.009, G43.109, G43.709, G43.909, G43.919]
        icd-9-cm: ['346.00', '346.10', '346.90']
      relatives:
        snomed: ['37796009']
        icd-10-cm: [G43.909]
      notes: [migraine]
      deniable: 'false'
      status: any
  family-cluster-headache:
    label: cluster headache in the family
    question: Does a relative get cluster headaches?
    names: [family history of cluster headache, cluster headaches run in the family, relative with cluster headaches]
    history: true
    column: E_25
    chart:
      relatives:
        snomed: ['193031009']
        icd-10-cm: [G44.009]
  family-anemia:
    label: anemia in the family
    question: Has a relative been found to be anemic?
    names: [family history of anemia, anemia runs in the family, relative with anemia]
    history: true
    column: E_26
    chart:
      conditions:
        icd-9-cm: [V18.2]
      relatives:
        snomed: ['271737000', '87522002']
        icd-10-cm: [D50.9, D64.9]
  family-myasthenia:
    label: myasthenia gravis in the family
    question: Does a relative have myasthenia gravis?
    names: [family history of myasthenia gravis, myasthenia runs in the family]
    history: true
    column: E_28
    chart:
      relatives:
        snomed: ['91637004']
        icd-10-cm: [G70.00]
  family-mental-illness:
    label: mental illness in the close family
    question: Has a parent, brother, sister or child of yours had a mental illness?
    names: [family psychiatric history, family history of mental illness, mental illness runs in the family]
    history: true
    column: E_29
    chart:
      conditions:
        icd-10-cm: [Z81.8]
        icd-9-cm: [V17.0]
  family-allergies:
    label: allergies in the close family
    question: Do hay fever, eczema or other allergies run in your close family?
    names: [family history of atopy, family history of allergies, allergies run in the family, relative with hay fever or
        eczema]
    history: true
    column: E_86
  family-asthma:
    label: asthma in the family
    question: Does asthma run in your family?
    names: [family history of asthma, asthma runs in the family, relative with asthma]
    history: true
    column: E_87
    chart:
      conditions:
        snomed: ['160377001']
        icd-9-cm: [V17.5]
      relatives: asthma
  mother-asthma:
    label: mother with asthma
    question: Is your mother asthmatic?
    names: [maternal asthma, my mother has asthma, my mom has asthma]
    history: true
    column: E_142
  family-pneumothorax:
    label: pneumothorax in the family
    question: Has a relative had a collapsed lung?
    names: [family history of pneumothorax, relative with a collapsed lung]
    history: true
    column: E_165
    chart:
      relatives:
        snomed: ['36118008', '80423007']
        icd-10-cm: [J93.11, J93.9]
  family-pancreatic-cancer:
    label: pancreatic cancer in the family
    question: Has a close relative had cancer of the pancreas?
    names: [family history of pancreatic cancer, relative with pancreatic cancer]
    history: true
    column: E_223
    chart:
      relatives:
        snomed: ['363418001']
        icd-10-cm: [C25.9]
  family-lung-cancer:
    label: lung cancer in the family
    question: Has a relative had cancer of the lung?
    names: [family history of lung cancer, relative with lung cancer]
    history: true
    column: E_224
    chart:
      conditions:
        icd-10-cm: [Z80.1]
        icd-9-cm: [V16.1]
      relatives:
        snomed: ['363358000', '93880001', '254637007', '254632001']
        icd-10-cm: [C34.90]
  family-early-heart-disease:
    label: heart disease before 50 in the close family
    question: Did a close relative have heart or artery disease before turning 50?
    names: [family history of premature coronary disease, heart disease runs in the family, relative had a heart attack
        young]
    history: true
    column: E_225
conditions:
  myocardial-infarction:
    label: Heart attack (NSTEMI or STEMI)
    column: Possible NSTEMI / STEMI
    codes: {icd-10: I21, snomed: '22298006'}
    dangerous: true
    specialties: [cardiology, emergency medicine]
    findings: [sweating, constant-fatigue, early-fullness, pain, pain-character, pain-site, pain-radiation, pain-intensity,
      pain-precision, pain-onset, shortness-of-breath, nausea, travel, hypertension, high-cholesterol, coronary-disease,
      poor-circulation, diabetes, obesity, hiv, smoker, former-smoker, family-early-heart-disease]
    prior: 0.0205
    female: 0.601
    ages: [0.00455, 0.00633, 0.0193, 0.203, 0.203, 0.249, 0.238, 0.0769]
    chances:
      sweating: 0.639
      constant-fatigue: 0.542
      early-fullness: 0.615
      pain: 0.999
      pain-character: {sharp: 0.769, stabbing: 0.0103, burning: 0.00971, cramping: 0.00515, heavy: 0.79, pulling: 0.00647,
        tender: 0.019, wearing: 0.741, exhausting: 0.00696, sickening: 0.613, frightening: 0.685}
      pain-site: {top-of-head: 0.00699, forehead: 0.00941, right-temple: 0.00657, left-temple: 0.00634, underside-of-jaw: 0.0278,
        roof-of-mouth: 0.00511, right-tonsil: 0.00518, back-of-throat: 0.00608, adams-apple: 0.0529, upper-chest: 0.642,
        lower-chest: 0.544, right-side-of-chest: 0.666, left-side-of-chest: 0.422, right-breast: 0.714, left-breast: 0.714,
        right-back-of-chest: 0.0288, right-shoulder-blade: 0.0254, thoracic-spine: 0.0979, upper-middle-belly: 0.592, right-shoulder: 0.0743,
        right-biceps: 0.171, left-biceps: 0.0491}
      pain-radiation: {underside-of-jaw: 0.392, adams-apple: 0.807, windpipe: 0.22, thoracic-spine: 0.639, right-shoulder: 0.491,
        left-shoulder: 0.466, right-biceps: 0.76, left-biceps: 0.711, right-triceps: 0.171, left-triceps: 0.0492}
      pain-intensity: [0.000456, 0.00222, 0.00441, 0.00582, 0.0453, 0.138, 0.123, 0.172, 0.225, 0.184, 0.0996]
      pain-precision: [0.00114, 0.0173, 0.078, 0.137, 0.147, 0.148, 0.163, 0.128, 0.137, 0.0419, 0.00217]
      pain-onset: [0.00491, 0.00523, 0.00542, 0.00623, 0.0508, 0.187, 0.219, 0.154, 0.144, 0.134, 0.089]
      shortness-of-breath: 0.543
      nausea: 0.589
      travel: {north-america: 0.0508}
      hypertension: 0.818
      high-cholesterol: 0.618
      coronary-disease: 0.72
      poor-circulation: 0.82
      diabetes: 0.719
      obesity: 0.666
      hiv: 0.788
      smoker: 0.814
      former-smoker: 0.717
      family-early-heart-disease: 0.644
  unstable-angina:
    label: Unstable angina
    column: Unstable angina
    codes: {icd-10: I20.0, snomed: '4557003'}
    dangerous: true
    specialties: [cardiology, emergency medicine]
    findings: [sweating, constant-fatigue, pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision,
      pain-onset, chest-pain-at-rest, worse-on-exertion, worsening-with-less-effort, shortness-of-breath, nausea, travel,
      hypertension, high-cholesterol, coronary-disease, diabetes, obesity, smoker, heavy-drinking, regular-exercise, family-early-heart-disease]
    prior: 0.0221
    female: 0.585
    ages: [0.00428, 0.00595, 0.0181, 0.291, 0.211, 0.174, 0.183, 0.112]
    chances:
      sweating: 0.504
      constant-fatigue: 0.505
      pain: 0.999
      pain-character: {sharp: 0.012, stabbing: 0.00959, burning: 0.00904, heavy: 0.713, pulling: 0.00603, tender: 0.0177,
        wearing: 0.69, exhausting: 0.779}
      pain-site: {top-of-head: 0.00651, forehead: 0.00877, right-temple: 0.00612, left-temple: 0.00591, underside-of-jaw: 0.0259,
        back-of-throat: 0.00567, adams-apple: 0.0948, upper-chest: 0.643, lower-chest: 0.734, right-side-of-chest: 0.439,
        left-side-of-chest: 0.529, right-breast: 0.643, left-breast: 0.688, thoracic-spine: 0.0685, upper-middle-belly: 0.575,
        right-shoulder: 0.0238, left-shoulder: 0.0463, right-biceps: 0.205, left-biceps: 0.0685}
      pain-radiation: {underside-of-jaw: 0.274, adams-apple: 0.593, windpipe: 0.319, thoracic-spine: 0.709, right-shoulder: 0.775,
        left-shoulder: 0.616, right-biceps: 0.662, left-biceps: 0.64, right-triceps: 0.114, left-triceps: 0.0231}
      pain-intensity: [0.000425, 0.00207, 0.00411, 0.0327, 0.119, 0.179, 0.201, 0.119, 0.114, 0.126, 0.102]
      pain-precision: [0.00107, 0.057, 0.186, 0.132, 0.101, 0.115, 0.134, 0.156, 0.0954, 0.0208, 0.00202]
      pain-onset: [0.00458, 0.00487, 0.0232, 0.0831, 0.12, 0.152, 0.191, 0.18, 0.139, 0.0836, 0.0193]
      chest-pain-at-rest: 0.71
      worse-on-exertion: 0.783
      worsening-with-less-effort: 0.548
      shortness-of-breath: 0.802
      nausea: 0.571
      travel: {north-america: 0.0246}
      hypertension: 0.762
      high-cholesterol: 0.781
      coronary-disease: 0.739
      diabetes: 0.761
      obesity: 0.78
      smoker: 0.713
      heavy-drinking: 0.64
      regular-exercise: 0.525
      family-early-heart-disease: 0.782
  stable-angina:
    label: Stable angina
    column: Stable angina
    codes: {icd-10: I20.8, snomed: '233819005'}
    specialties: [cardiology]
    findings: [constant-fatigue, pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision, pain-onset,
      worse-on-exertion, shortness-of-breath, travel, hypertension, high-cholesterol, coronary-disease, diabetes, obesity,
      smoker, heavy-drinking, regular-exercise, family-early-heart-disease]
    prior: 0.0169
    female: 0.482
    ages: [0.00535, 0.00744, 0.0226, 0.264, 0.189, 0.293, 0.204, 0.0153]
    chances:
      constant-fatigue: 0.565
      pain: 0.999
      pain-character: {sharp: 0.0156, stabbing: 0.0124, burning: 0.0117, cramping: 0.0062, heavy: 0.57, pulling: 0.0078,
        tender: 0.0229, wearing: 0.658, exhausting: 0.714}
      pain-site: {back-of-head: 0.00566, top-of-head: 0.00843, forehead: 0.0114, right-temple: 0.00792, left-temple: 0.00765,
        right-cheek: 0.00597, left-cheek: 0.00573, roof-of-mouth: 0.00616, right-tonsil: 0.00624, left-tonsil: 0.00601,
        back-of-throat: 0.00733, adams-apple: 0.0344, upper-chest: 0.744, lower-chest: 0.568, right-side-of-chest: 0.597,
        left-side-of-chest: 0.42, right-breast: 0.655, left-breast: 0.538, right-back-of-chest: 0.00527, left-back-of-chest: 0.0343,
        right-shoulder-blade: 0.06, left-shoulder-blade: 0.0305, thoracic-spine: 0.148, upper-middle-belly: 0.596, right-shoulder: 0.0896,
        right-biceps: 0.118, left-biceps: 0.147}
      pain-radiation: {underside-of-jaw: 0.413, adams-apple: 0.65, windpipe: 0.207, thoracic-spine: 0.682, right-shoulder: 0.592,
        left-shoulder: 0.621, right-biceps: 0.769, left-biceps: 0.74, right-triceps: 0.0302}
      pain-intensity: [0.00055, 0.00267, 0.0406, 0.136, 0.149, 0.161, 0.125, 0.0956, 0.136, 0.122, 0.0318]
      pain-precision: [0.00138, 0.0267, 0.106, 0.136, 0.136, 0.202, 0.179, 0.113, 0.0764, 0.0211, 0.00261]
      pain-onset: [0.00592, 0.0063, 0.0418, 0.137, 0.138, 0.131, 0.141, 0.122, 0.115, 0.126, 0.0367]
      worse-on-exertion: 0.895
      shortness-of-breath: 0.626
      travel: {north-america: 0.0319}
      hypertension: 0.721
      high-cholesterol: 0.628
      coronary-disease: 0.692
      diabetes: 0.837
      obesity: 0.744
      smoker: 0.687
      heavy-drinking: 0.504
      regular-exercise: 0.591
      family-early-heart-disease: 0.688
  acute-pulmonary-edema:
    label: Acute pulmonary edema
    column: Acute pulmonary edema
    codes: {icd-10: J81.0, snomed: '40541001'}
    dangerous: true
    specialties: [cardiology, pulmonology, emergency medicine]
    findings: [sweating, malaise, swelling, swelling-site, pain, pain-character, pain-site, pain-radiation, pain-intensity,
      pain-precision, pain-onset, worse-on-exertion, worse-lying-down, shortness-of-breath, breathless-at-night, travel,
      past-fluid-on-lungs, hypertension, coronary-disease, heart-failure, dialysis]
    prior: 0.0215
    female: 0.516
    ages: [0.00436, 0.00608, 0.0185, 0.174, 0.195, 0.239, 0.248, 0.115]
    chances:
      sweating: 0.679
      malaise: 0.707
      swelling: 0.987
      swelling-site: {forehead: 0.0112, right-cheek: 0.00787, left-cheek: 0.011, nose: 0.0103, right-thigh: 0.00954, left-thigh: 0.01,
        right-shin: 0.634, left-shin: 0.47, right-calf: 0.71, left-calf: 0.639, right-ankle: 0.667, left-ankle: 0.598, back-of-right-ankle: 0.00525,
        back-of-left-ankle: 0.00573, top-of-right-foot: 0.0105, top-of-left-foot: 0.00787}
      pain: 0.999
      pain-character: {sharp: 0.0123, stabbing: 0.00981, burning: 0.00926, heavy: 0.521, pulling: 0.495, tender: 0.6, wearing: 0.66,
        exhausting: 0.00663}
      pain-site: {top-of-head: 0.00666, forehead: 0.00898, right-temple: 0.00626, left-temple: 0.00605, back-of-throat: 0.0058,
        upper-chest: 0.31, lower-chest: 0.426, right-side-of-chest: 0.495, left-side-of-chest: 0.634, right-breast: 0.472,
        left-breast: 0.402, right-back-of-chest: 0.493, left-back-of-chest: 0.562, upper-middle-belly: 0.0297, right-shin: 0.0233,
        left-shin: 0.0466, right-calf: 0.117, left-calf: 0.0932, right-ankle: 0.398, left-ankle: 0.281}
      pain-radiation: {chin: 0.536, jaw: 0.559, right-shoulder-blade: 0.397, left-shoulder-blade: 0.304, right-shoulder: 0.398,
        left-shoulder: 0.631, right-biceps: 0.468, left-biceps: 0.631, right-triceps: 0.187, left-triceps: 0.256}
      pain-intensity: [0.000435, 0.0161, 0.0833, 0.159, 0.155, 0.132, 0.0944, 0.0849, 0.0932, 0.138, 0.0438]
      pain-precision: [0.0197, 0.0723, 0.0836, 0.0793, 0.0751, 0.16, 0.197, 0.187, 0.102, 0.0213, 0.00207]
      pain-onset: [0.0512, 0.107, 0.0889, 0.0757, 0.104, 0.169, 0.125, 0.0961, 0.137, 0.0437, 0.00115]
      worse-on-exertion: 0.708
      worse-lying-down: 0.814
      shortness-of-breath: 0.89
      breathless-at-night: 0.736
      travel: {north-america: 0.0252}
      past-fluid-on-lungs: 0.853
      hypertension: 0.78
      coronary-disease: 0.966
      heart-failure: 0.848
      dialysis: 0.756
  atrial-fibrillation:
    label: Atrial fibrillation or flutter
    column: Atrial fibrillation
    codes: {icd-10: I48, snomed: '49436004'}
    specialties: [cardiology]
    findings: [worse-on-exertion, shortness-of-breath, palpitations, irregular-heartbeat, mild-dizziness, travel, severe-copd,
      hypertension, coronary-disease, valve-disease, heart-defect, diabetes, hyperthyroidism, obesity]
    prior: 0.0185
    female: 0.518
    ages: [0.00497, 0.0302, 0.114, 0.129, 0.175, 0.296, 0.143, 0.107]
    chances:
      worse-on-exertion: 0.66
      shortness-of-breath: 0.737
      palpitations: 0.796
      irregular-heartbeat: 0.771
      mild-dizziness: 0.709
      travel: {north-america: 0.0563}
      severe-copd: 0.714
      hypertension: 0.852
      coronary-disease: 0.69
      valve-disease: 0.766
      heart-defect: 0.6
      diabetes: 0.661
      hyperthyroidism: 0.628
      obesity: 0.657
  psvt:
    label: Paroxysmal supraventricular tachycardia
    column: PSVT
    codes: {icd-10: I47.1, snomed: '67198005'}
    dangerous: true
    specialties: [cardiology, emergency medicine]
    findings: [pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision, pain-onset, shortness-of-breath,
      palpitations, mild-dizziness, near-fainting, feeling-anxious, travel, decongestant-use, stimulant-drugs, coffee-or-tea,
      energy-drinks]
    prior: 0.02
    female: 0.614
    ages: [0.00465, 0.0282, 0.0849, 0.273, 0.164, 0.211, 0.178, 0.0568]
    chances:
      pain: 0.649
      pain-character: {sharp: 0.29, stabbing: 0.17, shooting: 0.159, burning: 0.246, cramping: 0.123, heavy: 0.323, throbbing: 0.233,
        pulling: 0.279, tender: 0.03, wearing: 0.0909, exhausting: 0.011}
      pain-site: {back-of-head: 0.277, base-of-skull: 0.00536, top-of-head: 0.203, forehead: 0.207, right-temple: 0.241,
        left-temple: 0.356, right-cheek: 0.0078, left-cheek: 0.0075, underside-of-jaw: 0.00536, roof-of-mouth: 0.00806,
        right-tonsil: 0.00816, left-tonsil: 0.00786, back-of-throat: 0.00959, adams-apple: 0.00653, back-of-neck: 0.00602,
        upper-chest: 0.0119, lower-chest: 0.012, right-side-of-chest: 0.0113, left-side-of-chest: 0.0109, right-breast: 0.0108,
        left-breast: 0.0108, right-back-of-chest: 0.00689, left-back-of-chest: 0.00638, belly: 0.00556, upper-middle-belly: 0.0107,
        left-upper-belly: 0.00541}
      pain-radiation: {thoracic-spine: 0.00765, right-biceps: 0.00541, left-biceps: 0.00556}
      pain-intensity: [0.00072, 0.0112, 0.0608, 0.163, 0.233, 0.172, 0.11, 0.117, 0.1, 0.0286, 0.00318]
      pain-precision: [0.0018, 0.0196, 0.0614, 0.0773, 0.155, 0.21, 0.187, 0.171, 0.0923, 0.0199, 0.00342]
      pain-onset: [0.00774, 0.0313, 0.101, 0.133, 0.157, 0.149, 0.115, 0.144, 0.127, 0.0338, 0.0019]
      shortness-of-breath: 0.532
      palpitations: 0.986
      mild-dizziness: 0.631
      near-fainting: 0.758
      feeling-anxious: 0.681
      travel: {north-america: 0.0521}
      decongestant-use: 0.736
      stimulant-drugs: 0.786
      coffee-or-tea: 0.605
      energy-drinks: 0.657
  myocarditis:
    label: Myocarditis
    column: Myocarditis
    codes: {icd-10: I51.4, snomed: '50920009'}
    dangerous: true
    specialties: [cardiology, infectious disease]
    findings: [malaise, pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision, pain-onset, worse-on-exertion,
      worse-lying-down, shortness-of-breath, breathless-on-effort, palpitations, irritability, recent-viral-infection, travel]
    prior: 0.0113
    female: 0.561
    ages: [0.0419, 0.0103, 0.169, 0.0877, 0.226, 0.266, 0.144, 0.0556]
    chances:
      malaise: 0.582
      pain: 0.999
      pain-character: {sharp: 0.023, stabbing: 0.627, shooting: 0.00594, burning: 0.0173, cramping: 0.00917, heavy: 0.0171,
        pulling: 0.0115, tender: 0.556, wearing: 0.0158, exhausting: 0.0124, sickening: 0.00508}
      pain-site: {back-of-head: 0.00836, base-of-skull: 0.00606, top-of-head: 0.0125, forehead: 0.0168, right-temple: 0.0117,
        left-temple: 0.0113, right-cheek: 0.00882, left-cheek: 0.00848, underside-of-jaw: 0.00606, roof-of-mouth: 0.00911,
        right-tonsil: 0.00923, left-tonsil: 0.00888, back-of-throat: 0.0108, adams-apple: 0.00738, back-of-neck: 0.0068,
        upper-chest: 0.579, lower-chest: 0.448, right-side-of-chest: 0.535, left-side-of-chest: 0.404, right-breast: 0.621,
        left-breast: 0.49, right-back-of-chest: 0.00778, left-back-of-chest: 0.00721, belly: 0.00629, upper-middle-belly: 0.0121,
        left-upper-belly: 0.00611}
      pain-radiation: {thoracic-spine: 0.00865, right-shoulder: 0.00525, left-shoulder: 0.00542, right-biceps: 0.00611,
        left-biceps: 0.00629}
      pain-intensity: [0.000813, 0.0213, 0.0774, 0.115, 0.15, 0.151, 0.211, 0.159, 0.0873, 0.0236, 0.0036]
      pain-precision: [0.0368, 0.161, 0.217, 0.148, 0.149, 0.0988, 0.0554, 0.0894, 0.0347, 0.0051, 0.00386]
      pain-onset: [0.278, 0.157, 0.0879, 0.15, 0.204, 0.0899, 0.017, 0.00576, 0.00445, 0.00339, 0.00214]
      worse-on-exertion: 0.671
      worse-lying-down: 0.479
      shortness-of-breath: 0.838
      breathless-on-effort: 0.618
      palpitations: 0.584
      irritability: 0.0353
      recent-viral-infection: 0.717
      travel: {north-america: 0.0906}
  pericarditis:
    label: Pericarditis
    column: Pericarditis
    codes: {icd-10: I30, snomed: '3238004'}
    specialties: [cardiology]
    findings: [pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision, pain-onset, pleuritic-pain,
      worse-lying-down, shortness-of-breath, palpitations, recent-viral-infection, travel, past-pericarditis]
    prior: 0.0215
    female: 0.495
    ages: [0.00436, 0.00608, 0.0389, 0.236, 0.215, 0.158, 0.228, 0.115]
    chances:
      pain: 0.999
      pain-character: {sharp: 0.687, stabbing: 0.847, burning: 0.00926, heavy: 0.00916, pulling: 0.00617, tender: 0.0181,
        wearing: 0.00845, exhausting: 0.00663}
      pain-site: {top-of-head: 0.00666, forehead: 0.00898, right-temple: 0.00626, left-temple: 0.00605, back-of-throat: 0.0058,
        upper-chest: 0.682, lower-chest: 0.612, right-side-of-chest: 0.00685, left-side-of-chest: 0.00657, right-breast: 0.565,
        left-breast: 0.797, upper-middle-belly: 0.448}
      pain-radiation: {right-back-of-chest: 0.7, left-back-of-chest: 0.723, thoracic-spine: 0.702}
      pain-intensity: [0.000435, 0.00211, 0.0042, 0.0381, 0.132, 0.136, 0.108, 0.127, 0.0886, 0.134, 0.23]
      pain-precision: [0.00109, 0.0165, 0.0743, 0.14, 0.173, 0.146, 0.137, 0.183, 0.107, 0.0213, 0.00207]
      pain-onset: [0.00468, 0.00498, 0.0424, 0.141, 0.123, 0.0993, 0.167, 0.147, 0.119, 0.118, 0.0337]
      pleuritic-pain: 0.681
      worse-lying-down: 0.675
      shortness-of-breath: 0.704
      palpitations: 0.545
      recent-viral-infection: 0.779
      travel: {}
      past-pericarditis: 0.803
  localized-edema:
    label: Edema without lung involvement
    column: Localized edema
    codes: {icd-10: R60.0, snomed: '274724004'}
    specialties: [primary care, nephrology, cardiology]
    findings: [weight-gain, swelling, swelling-site, pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision,
      pain-onset, worse-lying-down, shortness-of-breath, breathless-at-night, travel, sleep-apnea, heart-failure, valve-disease,
      past-dvt, endocrine-disease, nephrotic-syndrome, cirrhosis, lymph-nodes-removed, nsaid-use, corticosteroid-use, calcium-blocker-use]
    prior: 0.0277
    female: 0.349
    ages: [0.0691, 0.0213, 0.146, 0.189, 0.189, 0.225, 0.134, 0.0264]
    chances:
      weight-gain: 0.641
      swelling: 0.99
      swelling-site: {forehead: 0.00877, right-cheek: 0.00615, left-cheek: 0.00858, nose: 0.00802, right-thigh: 0.735, left-thigh: 0.771,
        right-shin: 0.00504, right-calf: 0.00988, left-calf: 0.00858, right-ankle: 0.703, left-ankle: 0.85, top-of-right-foot: 0.808,
        top-of-left-foot: 0.606, outer-edge-of-right-foot: 0.0551, outer-edge-of-left-foot: 0.0184, right-sole: 0.239, left-sole: 0.0918}
      pain: 0.999
      pain-character: {sharp: 0.664, stabbing: 0.00767, burning: 0.00724, heavy: 0.607, pulling: 0.75, tender: 0.632, wearing: 0.498,
        exhausting: 0.00519}
      pain-site: {top-of-head: 0.00521, forehead: 0.00702, upper-chest: 0.00562, lower-chest: 0.00567, right-side-of-chest: 0.00535,
        left-side-of-chest: 0.00514, right-breast: 0.00511, left-breast: 0.00509, upper-middle-belly: 0.00506, right-thigh: 0.583,
        left-thigh: 0.619, right-calf: 0.0548, left-calf: 0.0183, right-ankle: 0.693, left-ankle: 0.62, top-of-right-foot: 0.692,
        top-of-left-foot: 0.382, outer-edge-of-right-foot: 0.2, outer-edge-of-left-foot: 0.0728, right-sole: 0.528, left-sole: 0.291,
        right-second-toe: 0.0364, left-second-toe: 0.0182, left-third-toe: 0.0182}
      pain-radiation: {}
      pain-intensity: [0.00034, 0.0453, 0.156, 0.139, 0.117, 0.0958, 0.103, 0.128, 0.164, 0.0499, 0.0015]
      pain-precision: [0.000853, 0.0274, 0.124, 0.178, 0.124, 0.114, 0.125, 0.132, 0.135, 0.0385, 0.00161]
      pain-onset: [0.00366, 0.0221, 0.095, 0.15, 0.151, 0.212, 0.163, 0.126, 0.0637, 0.0123, 0.000896]
      worse-lying-down: 0.0184
      shortness-of-breath: 0.0233
      breathless-at-night: 0.0121
      travel: {north-america: 0.0379}
      sleep-apnea: 0.491
      heart-failure: 0.681
      valve-disease: 0.625
      past-dvt: 0.622
      endocrine-disease: 0.585
      nephrotic-syndrome: 0.754
      cirrhosis: 0.641
      lymph-nodes-removed: 0.679
      nsaid-use: 0.585
      corticosteroid-use: 0.565
      calcium-blocker-use: 0.641
  pulmonary-embolism:
    label: Pulmonary embolism
    column: Pulmonary embolism
    codes: {icd-10: I26, snomed: '59282003'}
    dangerous: true
    specialties: [pulmonology, emergency medicine, hematology]
    findings: [swelling, swelling-site, pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision,
      pain-onset, pleuritic-pain, shortness-of-breath, coughing-blood, fainting, travel, recent-surgery, immobility, past-dvt,
      active-cancer, hormone-use]
    prior: 0.0221
    female: 0.525
    ages: [0.0443, 0.066, 0.0981, 0.171, 0.251, 0.174, 0.103, 0.0922]
    chances:
      swelling: 0.965
      swelling-site: {forehead: 0.0112, right-cheek: 0.00787, left-cheek: 0.011, nose: 0.0103, right-thigh: 0.00954, left-thigh: 0.01,
        right-shin: 0.00644, right-calf: 0.548, left-calf: 0.453, right-ankle: 0.0157, left-ankle: 0.0169, back-of-right-ankle: 0.517,
        back-of-left-ankle: 0.564, top-of-right-foot: 0.0105, top-of-left-foot: 0.00787}
      pain: 0.999
      pain-character: {sharp: 0.671, stabbing: 0.669, burning: 0.00904, heavy: 0.00895, pulling: 0.00603, tender: 0.563,
        wearing: 0.00826, exhausting: 0.00648}
      pain-site: {top-of-head: 0.00651, forehead: 0.00877, right-temple: 0.00612, left-temple: 0.00591, back-of-throat: 0.00567,
        upper-chest: 0.0752, lower-chest: 0.0298, right-side-of-chest: 0.689, left-side-of-chest: 0.734, right-breast: 0.347,
        left-breast: 0.302, right-back-of-chest: 0.663, left-back-of-chest: 0.64, right-shoulder-blade: 0.615, left-shoulder-blade: 0.614,
        upper-middle-belly: 0.00633, back-of-right-thigh: 0.0228, back-of-left-thigh: 0.0228, back-of-right-knee: 0.0228,
        right-calf: 0.023}
      pain-radiation: {upper-chest: 0.161, right-side-of-chest: 0.819, left-side-of-chest: 0.683, right-breast: 0.273, left-breast: 0.182,
        right-back-of-chest: 0.684, left-back-of-chest: 0.593, right-shoulder-blade: 0.638, left-shoulder-blade: 0.706}
      pain-intensity: [0.0141, 0.0657, 0.104, 0.101, 0.0877, 0.0743, 0.101, 0.106, 0.105, 0.0987, 0.143]
      pain-precision: [0.00107, 0.0161, 0.0545, 0.0593, 0.0825, 0.129, 0.143, 0.147, 0.145, 0.112, 0.111]
      pain-onset: [0.1, 0.114, 0.123, 0.124, 0.106, 0.12, 0.0634, 0.0666, 0.0841, 0.0654, 0.0329]
      pleuritic-pain: 0.711
      shortness-of-breath: 0.779
      coughing-blood: 0.663
      fainting: 0.711
      travel: {north-america: 0.547}
      recent-surgery: 0.984
      immobility: 0.69
      past-dvt: 0.619
      active-cancer: 0.619
      hormone-use: 0.334
  spontaneous-pneumothorax:
    label: Spontaneous pneumothorax
    column: Spontaneous pneumothorax
    codes: {icd-10: J93, snomed: '80423007'}
    dangerous: true
    specialties: [pulmonology, emergency medicine, surgery]
    findings: [swelling, pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision, pain-onset, chest-pain-at-rest,
      pleuritic-pain, worse-on-exertion, shortness-of-breath, travel, copd, past-pneumothorax, smoker, family-pneumothorax]
    prior: 0.0113
    female: 0.63
    ages: [0.00737, 0.0103, 0.1, 0.226, 0.157, 0.266, 0.178, 0.0556]
    chances:
      swelling: 0.0626
      pain: 0.999
      pain-character: {sharp: 0.023, stabbing: 0.671, shooting: 0.00594, tearing: 0.698, burning: 0.0173, cramping: 0.00917,
        heavy: 0.0171, pulling: 0.0115, tender: 0.0339, wearing: 0.0158, exhausting: 0.0124, violent: 0.569, sickening: 0.00508}
      pain-site: {back-of-head: 0.00836, base-of-skull: 0.00606, top-of-head: 0.0125, forehead: 0.0168, right-temple: 0.0117,
        left-temple: 0.0113, right-cheek: 0.00882, left-cheek: 0.00848, underside-of-jaw: 0.00606, roof-of-mouth: 0.00911,
        right-tonsil: 0.00923, left-tonsil: 0.00888, back-of-throat: 0.0108, adams-apple: 0.00738, back-of-neck: 0.0068,
        upper-chest: 0.492, lower-chest: 0.361, right-side-of-chest: 0.404, left-side-of-chest: 0.664, right-breast: 0.751,
        left-breast: 0.795, right-back-of-chest: 0.00778, left-back-of-chest: 0.00721, belly: 0.00629, upper-middle-belly: 0.0121,
        left-upper-belly: 0.00611}
      pain-radiation: {thoracic-spine: 0.00865, right-shoulder: 0.00525, left-shoulder: 0.00542, right-biceps: 0.00611,
        left-biceps: 0.00629}
      pain-intensity: [0.000813, 0.00395, 0.00786, 0.0104, 0.0112, 0.0464, 0.142, 0.167, 0.192, 0.18, 0.238]
      pain-precision: [0.0368, 0.118, 0.0955, 0.166, 0.262, 0.142, 0.0728, 0.072, 0.026, 0.0051, 0.00386]
      pain-onset: [0.00875, 0.00931, 0.00967, 0.0111, 0.0211, 0.0726, 0.165, 0.206, 0.17, 0.134, 0.193]
      chest-pain-at-rest: 0.445
      pleuritic-pain: 0.926
      worse-on-exertion: 0.497
      shortness-of-breath: 0.751
      travel: {north-america: 0.0471}
      copd: 0.76
      past-pneumothorax: 0.949
      smoker: 0.798
      family-pneumothorax: 0.524
  pneumonia:
    label: Pneumonia
    column: Pneumonia
    codes: {icd-10: J18, snomed: '233604007'}
    specialties: [pulmonology, infectious disease]
    findings: [fever, chills, malaise, muscle-aches, early-fullness, pain, pain-character, pain-site, pain-radiation, pain-intensity,
      pain-precision, pain-onset, pleuritic-pain, worse-at-night, shortness-of-breath, cough, coloured-sputum, coughing-blood,
      runny-or-blocked-nose, rash, rash-colour, rash-peeling, rash-raised, rash-site, rash-pain, rash-over-1-cm, rash-itch,
      travel, recent-surgery, asthma, copd, past-pneumonia, heart-failure, past-stroke, underweight, parkinsons-disease,
      vaccinated, smoker, heavy-drinking]
    prior: 0.0298
    female: 0.466
    ages: [0.0341, 0.0815, 0.137, 0.193, 0.255, 0.242, 0.0487, 0.00942]
    chances:
      fever: 0.717
      chills: 0.786
      malaise: 0.702
      muscle-aches: 0.649
      early-fullness: 0.767
      pain: 0.966
      pain-character: {sharp: 0.518, stabbing: 0.744, burning: 0.00698, heavy: 0.00691, tender: 0.0137, wearing: 0.00638,
        exhausting: 0.005}
      pain-site: {top-of-head: 0.00503, forehead: 0.00677, upper-chest: 0.286, lower-chest: 0.234, right-side-of-chest: 0.549,
        left-side-of-chest: 0.549, right-breast: 0.18, left-breast: 0.233, right-back-of-chest: 0.687, left-back-of-chest: 0.494}
      pain-radiation: {}
      pain-intensity: [0.0424, 0.152, 0.129, 0.0849, 0.117, 0.149, 0.166, 0.124, 0.0317, 0.00251, 0.00145]
      pain-precision: [0.0605, 0.118, 0.0947, 0.0774, 0.0742, 0.138, 0.145, 0.0852, 0.0702, 0.104, 0.0331]
      pain-onset: [0.172, 0.12, 0.141, 0.138, 0.18, 0.135, 0.0876, 0.0234, 0.00179, 0.00137, 0.000864]
      pleuritic-pain: 0.429
      worse-at-night: 0.578
      shortness-of-breath: 0.581
      cough: 0.854
      coloured-sputum: 0.87
      coughing-blood: 0.41
      runny-or-blocked-nose: 0.445
      rash: 0.977
      rash-colour: {red: 0.00294, pink: 0.985, pale: 0.00872, yellow: 0.00294, dark: 0.000101}
      rash-peeling: {'no': 0.0287, 'yes': 0.971}
      rash-raised: [0.155, 0.165, 0.133, 0.164, 0.146, 0.117, 0.095, 0.0248, 0.00014, 9.97e-05, 9.97e-05]
      rash-site: {mouth: 0.00636, right-corner-of-mouth: 0.278, left-corner-of-mouth: 0.26, adams-apple: 0.00667, right-side-of-neck: 0.123,
        left-side-of-neck: 0.141, back-of-neck: 0.304, cervical-spine: 0.228, right-back-of-chest: 0.208, left-back-of-chest: 0.208,
        thoracic-spine: 0.192, lumbar-spine: 0.278, belly: 0.104, right-flank: 0.243, left-flank: 0.312, right-buttock: 0.191,
        left-buttock: 0.312, right-shoulder: 0.278, left-shoulder: 0.191, right-biceps: 0.00677, left-biceps: 0.00647, right-ankle: 0.00534}
      rash-pain: [0.15, 0.216, 0.211, 0.164, 0.131, 0.0993, 0.0263, 0.00121, 0.000737, 0.00026, 0.000108]
      rash-over-1-cm: {'no': 0.971, 'yes': 0.0287}
      rash-itch: [0.102, 0.129, 0.144, 0.124, 0.21, 0.223, 0.0599, 0.00203, 0.00243, 0.00175, 0.00243]
      travel: {north-america: 0.0523}
      recent-surgery: 0.412
      asthma: 0.532
      copd: 0.788
      past-pneumonia: 0.872
      heart-failure: 0.686
      past-stroke: 0.544
      underweight: 0.565
      parkinsons-disease: 0.596
      vaccinated: 0.406
      smoker: 0.633
      heavy-drinking: 0.579
  bronchitis:
    label: Bronchitis
    column: Bronchitis
    codes: {icd-10: J40, snomed: '32398004'}
    specialties: [pulmonology, primary care]
    findings: [fever, pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision, pain-onset, worse-at-night,
      shortness-of-breath, wheeze, cough, coloured-sputum, runny-or-blocked-nose, sore-throat, travel, copd, vaccinated,
      smoker]
    prior: 0.0236
    female: 0.609
    ages: [0.0795, 0.0434, 0.149, 0.199, 0.105, 0.183, 0.116, 0.125]
    chances:
      fever: 0.624
      pain: 0.999
      pain-character: {sharp: 0.0113, stabbing: 0.00898, burning: 0.689, heavy: 0.00838, pulling: 0.00565, tender: 0.421,
        wearing: 0.00773, exhausting: 0.00607}
      pain-site: {top-of-head: 0.0061, forehead: 0.00821, right-temple: 0.00573, left-temple: 0.00553, back-of-throat: 0.303,
        upper-chest: 0.411, lower-chest: 0.475, right-side-of-chest: 0.559, left-side-of-chest: 0.41, right-breast: 0.389,
        left-breast: 0.325, right-back-of-chest: 0.472, left-back-of-chest: 0.472, upper-middle-belly: 0.00593}
      pain-radiation: {}
      pain-intensity: [0.0472, 0.176, 0.17, 0.124, 0.184, 0.218, 0.0651, 0.0053, 0.00444, 0.00304, 0.00176]
      pain-precision: [0.018, 0.0832, 0.149, 0.162, 0.103, 0.125, 0.185, 0.137, 0.034, 0.00249, 0.00189]
      pain-onset: [0.119, 0.145, 0.166, 0.201, 0.193, 0.133, 0.0339, 0.00282, 0.00218, 0.00166, 0.00105]
      worse-at-night: 0.556
      shortness-of-breath: 0.623
      wheeze: 0.56
      cough: 0.924
      coloured-sputum: 0.816
      runny-or-blocked-nose: 0.432
      sore-throat: 0.367
      travel: {north-america: 0.023}
      copd: 0.819
      vaccinated: 0.445
      smoker: 0.518
  bronchiolitis:
    label: Bronchiolitis
    column: Bronchiolitis
    codes: {icd-10: J21, snomed: '4120002'}
    specialties: [pediatrics, pulmonology]
    findings: [fever, poor-appetite, shortness-of-breath, pauses-in-breathing, wheeze, cough, runny-or-blocked-nose, travel,
      vaccinated, large-household, lives-rural, lives-suburban, mother-asthma]
    prior: 0.00103
    female: 0.585
    ages: [0.135, 0.0331, 0.101, 0.171, 0.171, 0.191, 0.13, 0.068]
    chances:
      fever: 0.777
      poor-appetite: 0.222
      shortness-of-breath: 0.761
      pauses-in-breathing: 0.778
      wheeze: 0.438
      cough: 0.803
      runny-or-blocked-nose: 0.761
      travel: {north-america: 0.0277}
      vaccinated: 0.644
      large-household: 0.79
      lives-rural: 0.778
      lives-suburban: 0.222
      mother-asthma: 0.222
  bronchiectasis:
    label: Bronchiectasis
    column: Bronchiectasis
    codes: {icd-10: J47, snomed: '12295008'}
    specialties: [pulmonology]
    findings: [shortness-of-breath, cough, coloured-sputum, coughing-blood, travel, asthma, copd, past-pneumonia, cystic-fibrosis,
      inflammatory-bowel-disease, immunosuppression, rheumatoid-arthritis, asian-descent]
    prior: 0.0149
    female: 0.48
    ages: [0.00594, 0.00827, 0.108, 0.154, 0.348, 0.214, 0.116, 0.0448]
    chances:
      shortness-of-breath: 0.676
      cough: 0.747
      coloured-sputum: 0.878
      coughing-blood: 0.606
      travel: {north-america: 0.0361}
      asthma: 0.746
      copd: 0.582
      past-pneumonia: 0.615
      cystic-fibrosis: 0.927
      inflammatory-bowel-disease: 0.678
      immunosuppression: 0.641
      rheumatoid-arthritis: 0.607
      asian-descent: 0.18
  asthma-exacerbation:
    label: Asthma attack or bronchospasm
    column: Bronchospasm / acute asthma exacerbation
    codes: {icd-10: J45, snomed: '281239006'}
    dangerous: true
    specialties: [pulmonology, allergy and immunology]
    findings: [shortness-of-breath, wheeze, cough, recent-cold, travel, asthma, repeated-asthma-attacks, asthma-admission,
      chronic-sinusitis, allergy-prone, secondhand-smoke, lives-in-city, family-asthma]
    prior: 0.0215
    female: 0.516
    ages: [0.0452, 0.108, 0.161, 0.154, 0.134, 0.219, 0.126, 0.0533]
    chances:
      shortness-of-breath: 0.797
      wheeze: 0.821
      cough: 0.777
      recent-cold: 0.751
      travel: {north-america: 0.0252}
      asthma: 0.986
      repeated-asthma-attacks: 0.707
      asthma-admission: 0.756
      chronic-sinusitis: 0.804
      allergy-prone: 0.801
      secondhand-smoke: 0.634
      lives-in-city: 0.492
      family-asthma: 0.704
  copd-exacerbation:
    label: COPD exacerbation
    column: Acute COPD exacerbation / infection
    codes: {icd-10: J44.1, snomed: '195951007'}
    dangerous: true
    specialties: [pulmonology]
    findings: [shortness-of-breath, wheeze, cough, coloured-sputum, travel, copd, severe-copd, copd-flare, reflux-disease,
      smoker, farm-work, construction-work, mine-work]
    prior: 0.0174
    female: 0.543
    ages: [0.00522, 0.00726, 0.0221, 0.0376, 0.257, 0.31, 0.224, 0.137]
    chances:
      shortness-of-breath: 0.722
      wheeze: 0.895
      cough: 0.669
      coloured-sputum: 0.81
      travel: {}
      copd: 0.671
      severe-copd: 0.727
      copd-flare: 0.666
      reflux-disease: 0.809
      smoker: 0.81
      farm-work: 0.577
      construction-work: 0.485
      mine-work: 0.696
  tuberculosis:
    label: Tuberculosis
    column: Tuberculosis
    codes: {icd-10: A15, snomed: '56717001'}
    dangerous: true
    specialties: [infectious disease, pulmonology]
    findings: [fever, weight-loss, shortness-of-breath, cough, coughing-blood, travel, diabetes, underweight, hiv, corticosteroid-use,
      heavy-drinking, injecting-drugs]
    prior: 0.0144
    female: 0.379
    ages: [0.0347, 0.00851, 0.197, 0.13, 0.244, 0.192, 0.176, 0.0175]
    chances:
      fever: 0.874
      weight-loss: 0.529
      shortness-of-breath: 0.734
      cough: 0.98
      coughing-blood: 0.662
      travel: {north-america: 0.0718}
      diabetes: 0.74
      underweight: 0.529
      hiv: 0.494
      corticosteroid-use: 0.485
      heavy-drinking: 0.384
      injecting-drugs: 0.488
  lung-cancer:
    label: Lung cancer
    column: Pulmonary neoplasm
    codes: {icd-10: C34, snomed: '363358000'}
    dangerous: true
    specialties: [oncology, pulmonology]
    findings: [constant-fatigue, early-fullness, weight-loss, pain, pain-character, pain-site, pain-radiation, pain-intensity,
      pain-precision, pain-onset, shortness-of-breath, cough, coughing-blood, travel, smoker, former-smoker, secondhand-smoke,
      family-lung-cancer]
    prior: 0.0128
    female: 0.508
    ages: [0.00668, 0.0093, 0.0283, 0.0482, 0.173, 0.272, 0.349, 0.113]
    chances:
      constant-fatigue: 0.662
      early-fullness: 0.432
      weight-loss: 0.705
      pain: 0.922
      pain-character: {sharp: 0.0221, stabbing: 0.684, shooting: 0.0057, burning: 0.0166, cramping: 0.00879, heavy: 0.0164,
        pulling: 0.0111, tender: 0.574, wearing: 0.0151, exhausting: 0.595}
      pain-site: {back-of-head: 0.00801, base-of-skull: 0.0058, top-of-head: 0.0119, forehead: 0.0161, right-temple: 0.0112,
        left-temple: 0.0108, right-cheek: 0.00846, left-cheek: 0.00812, underside-of-jaw: 0.0058, roof-of-mouth: 0.00873,
        right-tonsil: 0.00884, left-tonsil: 0.00851, back-of-throat: 0.0104, adams-apple: 0.00707, back-of-neck: 0.00652,
        upper-chest: 0.0129, lower-chest: 0.013, right-side-of-chest: 0.0123, left-side-of-chest: 0.0118, right-breast: 0.0117,
        left-breast: 0.0117, right-back-of-chest: 0.716, left-back-of-chest: 0.674, belly: 0.00602, upper-middle-belly: 0.0116,
        left-upper-belly: 0.00586}
      pain-radiation: {thoracic-spine: 0.00829, right-shoulder: 0.00503, left-shoulder: 0.00519, right-biceps: 0.00586,
        left-biceps: 0.00602}
      pain-intensity: [0.0424, 0.154, 0.166, 0.185, 0.144, 0.12, 0.128, 0.0437, 0.0087, 0.00596, 0.00345]
      pain-precision: [0.0853, 0.113, 0.175, 0.142, 0.118, 0.161, 0.145, 0.044, 0.00828, 0.00489, 0.0037]
      pain-onset: [0.0751, 0.142, 0.159, 0.202, 0.212, 0.153, 0.0413, 0.00552, 0.00426, 0.00325, 0.00205]
      shortness-of-breath: 0.626
      cough: 0.785
      coughing-blood: 0.854
      travel: {north-america: 0.0801}
      smoker: 0.899
      former-smoker: 0.708
      secondhand-smoke: 0.741
      family-lung-cancer: 0.666
  sarcoidosis:
    label: Sarcoidosis
    column: Sarcoidosis
    codes: {icd-10: D86, snomed: '31541009'}
    specialties: [pulmonology, rheumatology]
    findings: [swollen-glands, pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision, pain-onset,
      shortness-of-breath, red-eyes, seizure, rash, rash-colour, rash-peeling, rash-raised, rash-site, rash-pain, rash-over-1-cm,
      rash-itch, vaginal-discharge, travel, obesity, farm-work]
    prior: 0.018
    female: 0.554
    ages: [0.00509, 0.0309, 0.164, 0.275, 0.132, 0.184, 0.171, 0.0384]
    chances:
      swollen-glands: 0.79
      pain: 0.999
      pain-character: {sharp: 0.487, stabbing: 0.0117, burning: 0.567, cramping: 0.00586, heavy: 0.0109, pulling: 0.00737,
        tender: 0.549, wearing: 0.0101, exhausting: 0.00792}
      pain-site: {back-of-head: 0.00534, top-of-head: 0.00796, forehead: 0.0107, right-temple: 0.00748, left-temple: 0.00722,
        right-cheek: 0.00564, left-cheek: 0.00542, roof-of-mouth: 0.00582, right-tonsil: 0.00589, left-tonsil: 0.00567,
        back-of-throat: 0.00693, upper-chest: 0.00858, lower-chest: 0.00866, right-side-of-chest: 0.00818, left-side-of-chest: 0.00785,
        right-breast: 0.00781, left-breast: 0.00777, upper-middle-belly: 0.00774, right-shoulder: 0.196, left-shoulder: 0.112,
        back-of-right-wrist: 0.0841, back-of-left-wrist: 0.112, right-inner-wrist: 0.0281, right-index-finger: 0.556, left-index-finger: 0.501,
        right-middle-finger: 0.417, left-middle-finger: 0.556, right-ring-finger: 0.584, left-ring-finger: 0.64, right-little-finger: 0.584,
        left-little-finger: 0.334, right-knee: 0.0279}
      pain-radiation: {thoracic-spine: 0.00553}
      pain-intensity: [0.0172, 0.0803, 0.127, 0.118, 0.102, 0.0963, 0.0795, 0.157, 0.172, 0.0484, 0.0023]
      pain-precision: [0.129, 0.0975, 0.0777, 0.0503, 0.0564, 0.0687, 0.0965, 0.135, 0.144, 0.114, 0.0302]
      pain-onset: [0.25, 0.217, 0.167, 0.157, 0.119, 0.063, 0.0164, 0.00368, 0.00284, 0.00217, 0.00137]
      shortness-of-breath: 0.536
      red-eyes: 0.471
      seizure: 0.559
      rash: 0.0464
      rash-colour: {red: 0.0853, pink: 0.574, pale: 0.253, yellow: 0.0853, dark: 0.00294}
      rash-peeling: {'no': 0.831, 'yes': 0.169}
      rash-raised: [0.181, 0.179, 0.164, 0.162, 0.136, 0.0936, 0.0561, 0.0179, 0.00405, 0.00289, 0.00289]
      rash-site: {forehead: 0.0655, right-cheek: 0.0744, left-cheek: 0.0506, nose: 0.0506, mouth: 0.185, right-corner-of-mouth: 0.0476,
        left-corner-of-mouth: 0.0447, upper-lip: 0.0357, lower-lip: 0.0566, upper-gum: 0.128, lower-gum: 0.122, right-inner-cheek: 0.122,
        left-inner-cheek: 0.0923, roof-of-mouth: 0.0119, adams-apple: 0.193, right-side-of-neck: 0.0774, left-side-of-neck: 0.101,
        back-of-neck: 0.304, cervical-spine: 0.113, right-back-of-chest: 0.0357, left-back-of-chest: 0.0357, thoracic-spine: 0.0804,
        lumbar-spine: 0.0714, belly: 0.0179, upper-middle-belly: 0.0834, right-flank: 0.0417, left-flank: 0.0536, right-lower-belly: 0.0685,
        left-lower-belly: 0.0774, right-buttock: 0.0328, left-buttock: 0.0536, penis: 0.00597, right-outer-labium: 0.119,
        left-outer-labium: 0.14, right-shoulder: 0.0476, left-shoulder: 0.0328, right-biceps: 0.196, left-biceps: 0.188,
        right-thigh: 0.0119, right-ankle: 0.155, left-ankle: 0.0953}
      rash-pain: [0.142, 0.175, 0.208, 0.168, 0.0969, 0.0805, 0.0629, 0.0352, 0.0214, 0.00755, 0.00314]
      rash-over-1-cm: {'no': 0.169, 'yes': 0.831}
      rash-itch: [0.262, 0.129, 0.089, 0.089, 0.0798, 0.0624, 0.0376, 0.059, 0.0705, 0.0509, 0.0705]
      vaginal-discharge: 0.529
      travel: {}
      obesity: 0.703
      farm-work: 0.616
  rib-fracture:
    label: Spontaneous rib fracture
    column: Spontaneous rib fracture
    codes: {icd-10: S22.3, snomed: '33737001'}
    specialties: [emergency medicine, surgery]
    findings: [swelling, pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision, pain-onset, pleuritic-pain,
      pain-on-movement, shortness-of-breath, cough, coughing-fits, travel, metastatic-cancer, osteoporosis-treatment, heavy-drinking]
    prior: 0.0041
    female: 0.618
    ages: [0.0143, 0.0198, 0.0604, 0.303, 0.236, 0.248, 0.0777, 0.0408]
    chances:
      swelling: 0.16
      pain: 0.996
      pain-character: {sharp: 0.503, stabbing: 0.602, shooting: 0.46, tearing: 0.45, burning: 0.0442, cramping: 0.0234,
        heavy: 0.0438, throbbing: 0.00694, pulling: 0.0295, tender: 0.0867, wearing: 0.0404, exhausting: 0.0317, violent: 0.677,
        sickening: 0.013, frightening: 0.00767}
      pain-site: {back-of-head: 0.0214, base-of-skull: 0.0155, top-of-head: 0.0318, forehead: 0.0429, right-temple: 0.0299,
        left-temple: 0.0289, right-eye: 0.0109, left-eye: 0.00781, right-ear: 0.00516, left-ear: 0.00501, right-cheek: 0.0225,
        left-cheek: 0.0217, nose: 0.00663, underside-of-jaw: 0.0155, mouth: 0.00737, roof-of-mouth: 0.0233, right-tonsil: 0.0236,
        left-tonsil: 0.0227, back-of-throat: 0.0277, adams-apple: 0.0189, right-side-of-neck: 0.00855, left-side-of-neck: 0.00648,
        back-of-neck: 0.0174, upper-chest: 0.0343, lower-chest: 0.257, right-side-of-chest: 0.699, left-side-of-chest: 0.476,
        right-breast: 0.476, left-breast: 0.476, right-back-of-chest: 0.687, left-back-of-chest: 0.685, belly: 0.0161, upper-middle-belly: 0.0309,
        right-upper-belly: 0.0112, left-upper-belly: 0.0156, right-flank: 0.00825, left-flank: 0.0119, right-lower-belly: 0.0116,
        left-lower-belly: 0.00914, right-shoulder: 0.00501, left-thigh: 0.00501, right-ankle: 0.0106, left-ankle: 0.00928,
        top-of-right-foot: 0.0056}
      pain-radiation: {back-of-head: 0.00619, forehead: 0.00663, right-temple: 0.0059, left-temple: 0.00619, nose: 0.00634,
        underside-of-jaw: 0.00619, adams-apple: 0.0119, upper-chest: 0.00707, lower-chest: 0.00693, right-side-of-chest: 0.00531,
        right-back-of-chest: 0.565, left-back-of-chest: 0.453, right-shoulder-blade: 0.0087, left-shoulder-blade: 0.00884,
        thoracic-spine: 0.0221, right-shoulder: 0.0134, left-shoulder: 0.0139, right-biceps: 0.0156, left-biceps: 0.0161}
      pain-intensity: [0.00208, 0.0101, 0.0201, 0.0265, 0.0287, 0.0742, 0.162, 0.0943, 0.112, 0.171, 0.298]
      pain-precision: [0.00521, 0.012, 0.0218, 0.0235, 0.0256, 0.0302, 0.0749, 0.251, 0.355, 0.169, 0.0321]
      pain-onset: [0.0224, 0.0238, 0.0247, 0.0284, 0.0316, 0.0299, 0.0213, 0.0592, 0.211, 0.298, 0.25]
      pleuritic-pain: 0.922
      pain-on-movement: 0.975
      shortness-of-breath: 0.476
      cough: 0.601
      coughing-fits: 0.577
      travel: {north-america: 0.00925}
      metastatic-cancer: 0.704
      osteoporosis-treatment: 0.704
      heavy-drinking: 0.683
  upper-respiratory-infection:
    label: Upper respiratory tract infection
    column: URTI
    codes: {icd-10: J06.9, snomed: '54150009'}
    specialties: [primary care, otolaryngology, infectious disease]
    findings: [fever, sweating, muscle-aches, pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision,
      pain-onset, cough, coloured-sputum, runny-or-blocked-nose, sore-throat, sick-contact, travel, smoker, secondhand-smoke,
      large-household, daycare]
    prior: 0.0693
    female: 0.579
    ages: [0.0226, 0.0584, 0.0768, 0.222, 0.166, 0.237, 0.128, 0.0888]
    chances:
      fever: 0.679
      sweating: 0.575
      muscle-aches: 0.605
      pain: 0.992
      pain-character: {heavy: 0.573, tender: 0.547, wearing: 0.647}
      pain-site: {base-of-skull: 0.497, top-of-head: 0.521, forehead: 0.47, right-temple: 0.483, left-temple: 0.476, right-cheek: 0.49,
        left-cheek: 0.483}
      pain-radiation: {}
      pain-intensity: [0.000139, 0.0347, 0.132, 0.15, 0.144, 0.128, 0.126, 0.156, 0.105, 0.0233, 0.000613]
      pain-precision: [0.0181, 0.0867, 0.133, 0.117, 0.165, 0.196, 0.152, 0.104, 0.0267, 0.000869, 0.000658]
      pain-onset: [0.197, 0.166, 0.163, 0.152, 0.147, 0.135, 0.037, 0.000982, 0.000757, 0.000578, 0.000365]
      cough: 0.694
      coloured-sputum: 0.466
      runny-or-blocked-nose: 0.87
      sore-throat: 0.789
      sick-contact: 0.68
      travel: {north-america: 0.03}
      smoker: 0.539
      secondhand-smoke: 0.62
      large-household: 0.731
      daycare: 0.672
  influenza:
    label: Influenza or a flu-like illness
    column: Influenza
    codes: {icd-10: J11.1, snomed: '6142004'}
    specialties: [infectious disease, primary care]
    findings: [fever, chills, sweating, exhaustion, muscle-aches, early-fullness, pain, pain-character, pain-site, pain-radiation,
      pain-intensity, pain-precision, pain-onset, cough, runny-or-blocked-nose, sore-throat, rash, rash-colour, rash-peeling,
      rash-raised, rash-site, rash-pain, rash-over-1-cm, rash-itch, travel, immunosuppression, smoker]
    prior: 0.0298
    female: 0.527
    ages: [0.0187, 0.02, 0.122, 0.193, 0.208, 0.211, 0.11, 0.117]
    chances:
      fever: 0.785
      chills: 0.6
      sweating: 0.664
      exhaustion: 0.734
      muscle-aches: 0.75
      early-fullness: 0.546
      pain: 0.999
      pain-character: {sharp: 0.00897, stabbing: 0.00715, burning: 0.00675, heavy: 0.668, tender: 0.556, wearing: 0.00616,
        exhausting: 0.852}
      pain-site: {back-of-head: 0.681, base-of-skull: 0.341, top-of-head: 0.7, forehead: 0.685, right-temple: 0.174, left-temple: 0.106,
        back-of-throat: 0.275, right-side-of-neck: 0.662, left-side-of-neck: 0.526, back-of-neck: 0.63, upper-chest: 0.00524,
        lower-chest: 0.00528}
      pain-radiation: {}
      pain-intensity: [0.000317, 0.0219, 0.0946, 0.126, 0.0891, 0.116, 0.157, 0.187, 0.163, 0.0431, 0.0014]
      pain-precision: [0.000795, 0.0154, 0.0847, 0.166, 0.16, 0.154, 0.133, 0.15, 0.108, 0.0257, 0.00151]
      pain-onset: [0.102, 0.126, 0.109, 0.16, 0.191, 0.164, 0.115, 0.0294, 0.00173, 0.00132, 0.000835]
      cough: 0.804
      runny-or-blocked-nose: 0.496
      sore-throat: 0.53
      rash: 0.825
      rash-colour: {red: 0.00348, pink: 0.983, pale: 0.0103, yellow: 0.00348, dark: 0.00012}
      rash-peeling: {'no': 0.993, 'yes': 0.0069}
      rash-raised: [0.224, 0.203, 0.182, 0.113, 0.108, 0.13, 0.039, 0.000731, 0.000165, 0.000118, 0.000118]
      rash-site: {forehead: 0.452, mouth: 0.00753, upper-gum: 0.00522, adams-apple: 0.0079, right-side-of-neck: 0.391, left-side-of-neck: 0.535,
        back-of-neck: 0.482, left-outer-labium: 0.00571, right-biceps: 0.00802, left-biceps: 0.00765, right-ankle: 0.00632}
      rash-pain: [0.112, 0.15, 0.192, 0.121, 0.118, 0.122, 0.141, 0.0423, 0.000873, 0.000308, 0.000128]
      rash-over-1-cm: {'no': 0.0069, 'yes': 0.993}
      rash-itch: [0.19, 0.132, 0.175, 0.2, 0.15, 0.113, 0.0301, 0.00241, 0.00288, 0.00208, 0.00288]
      travel: {}
      immunosuppression: 0.563
      smoker: 0.769
  whooping-cough:
    label: Whooping cough
    column: Whooping cough
    codes: {icd-10: A37, snomed: '27836007'}
    specialties: [infectious disease, pediatrics]
    findings: [whoop, coughing-fits, vomiting-after-cough, pertussis-contact, travel, asthma, obesity, vaccinated]
    prior: 0.0041
    female: 0.351
    ages: [0.0809, 0.0198, 0.127, 0.103, 0.17, 0.248, 0.211, 0.0408]
    chances:
      whoop: 0.432
      coughing-fits: 0.466
      vomiting-after-cough: 0.975
      pertussis-contact: 0.568
      travel: {north-america: 0.00925}
      asthma: 0.266
      obesity: 0.7
      vaccinated: 0.881
  viral-pharyngitis:
    label: Viral pharyngitis
    column: Viral pharyngitis
    codes: {icd-10: J02.9, snomed: '1532007'}
    specialties: [primary care, otolaryngology]
    findings: [fever, pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision, pain-onset, cough,
      coughing-blood, runny-or-blocked-nose, sick-contact, travel, immunosuppression, smoker, large-household, daycare]
    prior: 0.0646
    female: 0.543
    ages: [0.00913, 0.0398, 0.142, 0.237, 0.162, 0.171, 0.159, 0.0798]
    chances:
      fever: 0.53
      pain: 1.0
      pain-character: {burning: 0.838, tender: 0.754}
      pain-site: {underside-of-jaw: 0.537, roof-of-mouth: 0.765, right-tonsil: 0.789, left-tonsil: 0.836, back-of-throat: 0.789,
        adams-apple: 0.765}
      pain-radiation: {}
      pain-intensity: [0.000147, 0.000716, 0.0266, 0.107, 0.144, 0.134, 0.12, 0.13, 0.154, 0.144, 0.0384]
      pain-precision: [0.000369, 0.000853, 0.00155, 0.0347, 0.133, 0.153, 0.141, 0.153, 0.126, 0.136, 0.12]
      pain-onset: [0.154, 0.162, 0.156, 0.159, 0.196, 0.138, 0.0314, 0.00104, 0.000805, 0.000614, 0.000388]
      cough: 0.586
      coughing-blood: 0.592
      runny-or-blocked-nose: 0.727
      sick-contact: 0.767
      travel: {north-america: 0.0243}
      immunosuppression: 0.64
      smoker: 0.649
      large-household: 0.649
      daycare: 0.625
  acute-laryngitis:
    label: Acute laryngitis
    column: Acute laryngitis
    codes: {icd-10: J04.0, snomed: '6655004'}
    specialties: [otolaryngology, primary care]
    findings: [fever, pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision, pain-onset, cough,
      hoarseness, recent-cold, travel, smoker, large-household, daycare]
    prior: 0.0226
    female: 0.691
    ages: [0.0434, 0.0254, 0.116, 0.187, 0.148, 0.23, 0.16, 0.0904]
    chances:
      fever: 0.607
      pain: 0.999
      pain-character: {sharp: 0.0118, stabbing: 0.00937, burning: 0.809, heavy: 0.00876, pulling: 0.0059, tender: 0.662,
        wearing: 0.00808, exhausting: 0.00634}
      pain-site: {top-of-head: 0.00637, forehead: 0.00858, right-temple: 0.00598, left-temple: 0.00578, underside-of-jaw: 0.692,
        roof-of-mouth: 0.76, right-tonsil: 0.671, left-tonsil: 0.538, back-of-throat: 0.628, adams-apple: 0.537, windpipe: 0.356,
        upper-chest: 0.00687, lower-chest: 0.00693, right-side-of-chest: 0.00654, left-side-of-chest: 0.00628, right-breast: 0.00625,
        left-breast: 0.00622, upper-middle-belly: 0.00619}
      pain-radiation: {}
      pain-intensity: [0.0137, 0.0865, 0.191, 0.205, 0.184, 0.139, 0.0725, 0.0766, 0.0269, 0.00318, 0.00184]
      pain-precision: [0.00104, 0.0424, 0.16, 0.174, 0.138, 0.153, 0.162, 0.13, 0.0355, 0.00261, 0.00197]
      pain-onset: [0.142, 0.169, 0.192, 0.152, 0.166, 0.135, 0.0354, 0.00295, 0.00227, 0.00173, 0.0011]
      cough: 0.587
      hoarseness: 0.902
      recent-cold: 0.584
      travel: {north-america: 0.0241}
      smoker: 0.675
      large-household: 0.653
      daycare: 0.763
  epiglottitis:
    label: Epiglottitis
    column: Epiglottitis
    codes: {icd-10: J05.1, snomed: '80384002'}
    dangerous: true
    specialties: [otolaryngology, emergency medicine]
    findings: [fever, pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision, pain-onset, pain-eased-leaning-forward,
      shortness-of-breath, stridor, hoarseness, difficulty-swallowing, drooling, travel, hypertension, diabetes, vaccinated,
      heavy-drinking, stimulant-drugs]
    prior: 0.019
    female: 0.506
    ages: [0.0276, 0.0977, 0.271, 0.262, 0.24, 0.0391, 0.0265, 0.0366]
    chances:
      fever: 0.667
      pain: 0.999
      pain-character: {sharp: 0.777, stabbing: 0.695, burning: 0.0105, cramping: 0.00555, heavy: 0.0104, pulling: 0.00698,
        tender: 0.0205, wearing: 0.00957, exhausting: 0.00751}
      pain-site: {back-of-head: 0.00506, top-of-head: 0.00754, forehead: 0.0102, right-temple: 0.00709, left-temple: 0.00684,
        right-cheek: 0.00534, left-cheek: 0.00513, underside-of-jaw: 0.109, roof-of-mouth: 0.716, right-tonsil: 0.795, left-tonsil: 0.637,
        back-of-throat: 0.796, windpipe: 0.106, right-side-of-neck: 0.502, left-side-of-neck: 0.344, back-of-neck: 0.688,
        upper-chest: 0.00813, lower-chest: 0.0082, right-side-of-chest: 0.00775, left-side-of-chest: 0.00743, right-breast: 0.0074,
        left-breast: 0.00736, upper-middle-belly: 0.00733}
      pain-radiation: {thoracic-spine: 0.00524}
      pain-intensity: [0.000492, 0.00239, 0.00476, 0.00628, 0.0278, 0.0965, 0.16, 0.212, 0.153, 0.156, 0.181]
      pain-precision: [0.00123, 0.00285, 0.00517, 0.00555, 0.0429, 0.16, 0.212, 0.18, 0.0684, 0.082, 0.239]
      pain-onset: [0.0053, 0.00564, 0.048, 0.149, 0.129, 0.139, 0.11, 0.0719, 0.113, 0.176, 0.0539]
      pain-eased-leaning-forward: 0.694
      shortness-of-breath: 0.797
      stridor: 0.775
      hoarseness: 0.673
      difficulty-swallowing: 0.775
      drooling: 0.722
      travel: {north-america: 0.0285}
      hypertension: 0.645
      diabetes: 0.67
      vaccinated: 0.419
      heavy-drinking: 0.662
      stimulant-drugs: 0.643
  croup:
    label: Croup
    column: Croup
    codes: {icd-10: J05.0, snomed: '71186008'}
    dangerous: true
    specialties: [pediatrics, otolaryngology]
    findings: [fever, worse-at-night, shortness-of-breath, stridor, barking-cough, runny-or-blocked-nose, drooling, travel,
      vaccinated, croup-self-or-family]
    prior: 0.00462
    female: 0.454
    ages: [0.0134, 0.394, 0.182, 0.0964, 0.0964, 0.107, 0.0729, 0.0383]
    chances:
      fever: 0.633
      worse-at-night: 0.512
      shortness-of-breath: 0.528
      stridor: 0.844
      barking-cough: 0.74
      runny-or-blocked-nose: 0.428
      drooling: 0.743
      travel: {north-america: 0.00832}
      vaccinated: 0.593
      croup-self-or-family: 0.98
  laryngospasm:
    label: Laryngospasm
    column: Larygospasm
    codes: {icd-10: J38.5, snomed: '406444002'}
    dangerous: true
    specialties: [otolaryngology, emergency medicine]
    findings: [stridor, recent-cold, travel, asthma, reflux-disease, smoker, secondhand-smoke]
    prior: 0.00513
    female: 0.545
    ages: [0.0126, 0.0763, 0.112, 0.267, 0.208, 0.16, 0.127, 0.036]
    chances:
      stridor: 0.949
      recent-cold: 0.482
      travel: {north-america: 0.0985}
      asthma: 0.49
      reflux-disease: 0.393
      smoker: 0.669
      secondhand-smoke: 0.57
  acute-otitis-media:
    label: Acute otitis media
    column: Acute otitis media
    codes: {icd-10: H66.9, snomed: '3110003'}
    specialties: [otolaryngology, pediatrics]
    findings: [fever, pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision, pain-onset, cough,
      runny-or-blocked-nose, irritability, antibiotic-for-ear, travel, vaccinated]
    prior: 0.0215
    female: 0.577
    ages: [0.0452, 0.0265, 0.0797, 0.195, 0.154, 0.239, 0.126, 0.135]
    chances:
      fever: 0.612
      pain: 0.999
      pain-character: {sharp: 0.687, stabbing: 0.00981, burning: 0.00926, heavy: 0.00916, pulling: 0.00617, tender: 0.832,
        wearing: 0.00845, exhausting: 0.00663}
      pain-site: {top-of-head: 0.00666, forehead: 0.00898, right-temple: 0.00626, left-temple: 0.00605, right-ear: 0.815,
        left-ear: 0.792, back-of-throat: 0.0058, upper-chest: 0.00719, lower-chest: 0.00725, right-side-of-chest: 0.00685,
        left-side-of-chest: 0.00657, right-breast: 0.00654, left-breast: 0.00651, upper-middle-belly: 0.00648}
      pain-radiation: {}
      pain-intensity: [0.000435, 0.00211, 0.0321, 0.117, 0.15, 0.178, 0.187, 0.108, 0.116, 0.087, 0.0205]
      pain-precision: [0.00109, 0.00252, 0.00457, 0.00491, 0.00537, 0.0249, 0.109, 0.215, 0.242, 0.203, 0.188]
      pain-onset: [0.0419, 0.121, 0.0749, 0.104, 0.169, 0.164, 0.144, 0.138, 0.0396, 0.00181, 0.00115]
      cough: 0.475
      runny-or-blocked-nose: 0.658
      irritability: 0.6
      antibiotic-for-ear: 0.463
      travel: {north-america: 0.0252}
      vaccinated: 0.487
  acute-rhinosinusitis:
    label: Acute rhinosinusitis
    column: Acute rhinosinusitis
    codes: {icd-10: J01, snomed: '15805002'}
    specialties: [otolaryngology, primary care]
    findings: [fever, pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision, pain-onset, cough,
      runny-or-blocked-nose, coloured-nasal-discharge, loss-of-smell, recent-cold, travel, asthma, past-pneumonia, nasal-polyps,
      deviated-septum, allergy-prone, reflux-disease, vaccinated, smoker]
    prior: 0.0149
    female: 0.48
    ages: [0.00594, 0.00827, 0.164, 0.348, 0.154, 0.159, 0.0879, 0.0726]
    chances:
      fever: 0.478
      pain: 0.999
      pain-character: {sharp: 0.851, stabbing: 0.0141, burning: 0.747, cramping: 0.00703, heavy: 0.0131, pulling: 0.00884,
        tender: 0.026, wearing: 0.0121, exhausting: 0.00951}
      pain-site: {back-of-head: 0.00641, top-of-head: 0.00955, forehead: 0.513, right-temple: 0.00897, left-temple: 0.00867,
        right-eye: 0.637, left-eye: 0.302, right-cheek: 0.773, left-cheek: 0.773, nose: 0.735, mouth: 0.802, roof-of-mouth: 0.00699,
        right-tonsil: 0.00707, left-tonsil: 0.00681, back-of-throat: 0.00831, adams-apple: 0.00566, back-of-neck: 0.00522,
        upper-chest: 0.0103, lower-chest: 0.0104, right-side-of-chest: 0.00981, left-side-of-chest: 0.00942, right-breast: 0.00937,
        left-breast: 0.00933, right-back-of-chest: 0.00597, left-back-of-chest: 0.00553, upper-middle-belly: 0.00928}
      pain-radiation: {back-of-head: 0.569, forehead: 0.669, right-temple: 0.735, left-temple: 0.702, nose: 0.669, thoracic-spine: 0.00663}
      pain-intensity: [0.000624, 0.0364, 0.146, 0.208, 0.215, 0.156, 0.102, 0.0616, 0.0536, 0.0181, 0.00276]
      pain-precision: [0.00156, 0.0303, 0.113, 0.134, 0.108, 0.0957, 0.136, 0.175, 0.16, 0.0439, 0.00296]
      pain-onset: [0.107, 0.194, 0.154, 0.0552, 0.0962, 0.196, 0.153, 0.0378, 0.00341, 0.0026, 0.00164]
      cough: 0.647
      runny-or-blocked-nose: 0.309
      coloured-nasal-discharge: 0.811
      loss-of-smell: 0.786
      recent-cold: 0.677
      travel: {}
      asthma: 0.88
      past-pneumonia: 0.582
      nasal-polyps: 0.964
      deviated-septum: 0.68
      allergy-prone: 0.749
      reflux-disease: 0.577
      vaccinated: 0.464
      smoker: 0.779
  chronic-rhinosinusitis:
    label: Chronic rhinosinusitis
    column: Chronic rhinosinusitis
    codes: {icd-10: J32, snomed: '40055000'}
    specialties: [otolaryngology]
    findings: [pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision, pain-onset, cough, runny-or-blocked-nose,
      coloured-nasal-discharge, loss-of-smell, recent-cold, travel, asthma, past-pneumonia, nasal-polyps, deviated-septum,
      allergy-prone, reflux-disease, smoker]
    prior: 0.0195
    female: 0.495
    ages: [0.00475, 0.0288, 0.153, 0.212, 0.279, 0.172, 0.0703, 0.0803]
    chances:
      pain: 0.999
      pain-character: {sharp: 0.603, stabbing: 0.0108, burning: 0.805, cramping: 0.00541, heavy: 0.0101, pulling: 0.0068,
        tender: 0.02, wearing: 0.00932, exhausting: 0.00731}
      pain-site: {top-of-head: 0.00735, forehead: 0.677, right-temple: 0.212, left-temple: 0.0579, right-eye: 0.618, left-eye: 0.284,
        right-cheek: 0.877, left-cheek: 0.697, nose: 0.591, mouth: 0.668, roof-of-mouth: 0.00537, right-tonsil: 0.00544,
        left-tonsil: 0.00524, back-of-throat: 0.00639, upper-chest: 0.00792, lower-chest: 0.00799, right-side-of-chest: 0.00755,
        left-side-of-chest: 0.00724, right-breast: 0.00721, left-breast: 0.00718, upper-middle-belly: 0.00714}
      pain-radiation: {back-of-head: 0.642, forehead: 0.643, right-temple: 0.463, left-temple: 0.54, nose: 0.591, thoracic-spine: 0.0051}
      pain-intensity: [0.0159, 0.0793, 0.148, 0.175, 0.171, 0.186, 0.166, 0.0474, 0.00535, 0.00367, 0.00212]
      pain-precision: [0.0012, 0.0387, 0.128, 0.113, 0.114, 0.115, 0.145, 0.135, 0.159, 0.0492, 0.00228]
      pain-onset: [0.277, 0.226, 0.17, 0.176, 0.11, 0.0274, 0.00491, 0.0034, 0.00262, 0.002, 0.00126]
      cough: 0.908
      runny-or-blocked-nose: 0.571
      coloured-nasal-discharge: 0.573
      loss-of-smell: 0.81
      recent-cold: 0.649
      travel: {}
      asthma: 0.779
      past-pneumonia: 0.73
      nasal-polyps: 0.972
      deviated-septum: 0.728
      allergy-prone: 0.807
      reflux-disease: 0.675
      smoker: 0.702
  allergic-rhinitis:
    label: Allergic rhinitis
    column: Allergic sinusitis
    codes: {icd-10: J30, snomed: '61582004'}
    specialties: [allergy and immunology, otolaryngology]
    findings: [cough, runny-or-blocked-nose, itchy-nose-or-throat, itchy-eyes, travel, asthma, allergy-prone, lives-in-city,
      family-allergies, family-asthma]
    prior: 0.018
    female: 0.673
    ages: [0.00509, 0.0309, 0.093, 0.156, 0.108, 0.231, 0.123, 0.253]
    chances:
      cough: 0.761
      runny-or-blocked-nose: 0.758
      itchy-nose-or-throat: 0.881
      itchy-eyes: 0.705
      travel: {}
      asthma: 0.594
      allergy-prone: 0.846
      lives-in-city: 0.671
      family-allergies: 0.705
      family-asthma: 0.563
  anaphylaxis:
    label: Anaphylaxis
    column: Anaphylaxis
    codes: {icd-10: T78.2, snomed: '39579001'}
    dangerous: true
    specialties: [allergy and immunology, emergency medicine]
    findings: [swelling, swelling-site, pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision,
      pain-onset, shortness-of-breath, wheeze, stridor, near-fainting, fainting, nausea, diarrhea, rash, rash-colour, rash-peeling,
      rash-raised, rash-site, rash-pain, rash-over-1-cm, rash-itch, travel, allergen-exposure, allergy-prone, food-allergy]
    prior: 0.0308
    female: 0.586
    ages: [0.0629, 0.0641, 0.148, 0.172, 0.187, 0.13, 0.167, 0.0688]
    chances:
      swelling: 0.991
      swelling-site: {forehead: 0.778, right-cheek: 0.547, left-cheek: 0.762, nose: 0.712, right-thigh: 0.00673, left-thigh: 0.00706,
        right-calf: 0.00891, left-calf: 0.00774, right-ankle: 0.0111, left-ankle: 0.0119, top-of-right-foot: 0.0074, top-of-left-foot: 0.00555}
      pain: 0.999
      pain-character: {sharp: 0.566, stabbing: 0.63, burning: 0.00652, cramping: 0.594, heavy: 0.00646, tender: 0.0128,
        wearing: 0.00596}
      pain-site: {forehead: 0.00633, upper-chest: 0.00507, lower-chest: 0.00511, belly: 0.363, upper-middle-belly: 0.529,
        right-upper-belly: 0.493, left-upper-belly: 0.494, right-flank: 0.477, left-flank: 0.526, right-lower-belly: 0.575,
        left-lower-belly: 0.542, pubic-area: 0.23}
      pain-radiation: {}
      pain-intensity: [0.000307, 0.00149, 0.0194, 0.0662, 0.0993, 0.175, 0.188, 0.145, 0.135, 0.133, 0.0374]
      pain-precision: [0.106, 0.126, 0.134, 0.148, 0.181, 0.165, 0.106, 0.0271, 0.00326, 0.00192, 0.00146]
      pain-onset: [0.0033, 0.0297, 0.0987, 0.106, 0.119, 0.139, 0.206, 0.179, 0.0968, 0.021, 0.000808]
      shortness-of-breath: 0.611
      wheeze: 0.595
      stridor: 0.63
      near-fainting: 0.694
      fainting: 0.611
      nausea: 0.576
      diarrhea: 0.608
      rash: 0.995
      rash-colour: {red: 0.0028, pink: 0.986, pale: 0.00829, yellow: 0.0028, dark: 9.64e-05}
      rash-peeling: {'no': 0.994, 'yes': 0.00555}
      rash-raised: [0.18, 0.199, 0.173, 0.146, 0.139, 0.101, 0.051, 0.0104, 0.000133, 9.48e-05, 9.48e-05]
      rash-site: {mouth: 0.662, adams-apple: 0.728, back-of-neck: 0.682, cervical-spine: 0.266, thoracic-spine: 0.134, lumbar-spine: 0.0351,
        right-biceps: 0.777, left-biceps: 0.711, right-ankle: 0.53, left-ankle: 0.364}
      rash-pain: [0.251, 0.219, 0.253, 0.215, 0.0556, 0.00264, 0.00206, 0.00115, 0.000701, 0.000247, 0.000103]
      rash-over-1-cm: {'no': 0.00555, 'yes': 0.994}
      rash-itch: [0.00859, 0.00425, 0.00292, 0.00292, 0.00262, 0.00205, 0.0406, 0.192, 0.271, 0.182, 0.291]
      travel: {north-america: 0.0342}
      allergen-exposure: 0.864
      allergy-prone: 0.565
      food-allergy: 0.796
  scombroid-poisoning:
    label: Scombroid fish poisoning
    column: Scombroid food poisoning
    codes: {icd-10: T61.1}
    dangerous: true
    specialties: [emergency medicine, allergy and immunology]
    findings: [shortness-of-breath, wheeze, palpitations, near-fainting, nausea, diarrhea, rash, rash-colour, rash-peeling,
      rash-raised, rash-site, rash-pain, rash-over-1-cm, rash-itch, flushing, travel, ate-dark-fish-or-cheese]
    prior: 0.0169
    female: 0.507
    ages: [0.0303, 0.0574, 0.148, 0.239, 0.314, 0.143, 0.0541, 0.0153]
    chances:
      shortness-of-breath: 0.42
      wheeze: 0.48
      palpitations: 0.631
      near-fainting: 0.569
      nausea: 0.592
      diarrhea: 0.531
      rash: 0.99
      rash-colour: {red: 0.00502, pink: 0.975, pale: 0.0149, yellow: 0.00502, dark: 0.000173}
      rash-peeling: {'no': 0.99, 'yes': 0.00995}
      rash-raised: [0.111, 0.0694, 0.116, 0.204, 0.19, 0.158, 0.121, 0.0305, 0.000238, 0.00017, 0.00017]
      rash-site: {mouth: 0.658, upper-gum: 0.00753, lower-gum: 0.00718, right-inner-cheek: 0.00718, left-inner-cheek: 0.00543,
        adams-apple: 0.629, left-side-of-neck: 0.00595, back-of-neck: 0.636, cervical-spine: 0.271, thoracic-spine: 0.24,
        lumbar-spine: 0.181, right-outer-labium: 0.007, left-outer-labium: 0.00823, right-biceps: 0.57, left-biceps: 0.599,
        right-thigh: 0.118, right-ankle: 0.597, left-ankle: 0.3}
      rash-pain: [0.261, 0.257, 0.289, 0.151, 0.0292, 0.00474, 0.0037, 0.00207, 0.00126, 0.000444, 0.000185]
      rash-over-1-cm: {'no': 0.00995, 'yes': 0.99}
      rash-itch: [0.0154, 0.00762, 0.00524, 0.00524, 0.00469, 0.0331, 0.143, 0.233, 0.21, 0.168, 0.175]
      flushing: 0.998
      travel: {}
      ate-dark-fish-or-cheese: 0.998
  gerd:
    label: Gastroesophageal reflux disease
    column: GERD
    codes: {icd-10: K21, snomed: '235595009'}
    specialties: [gastroenterology, primary care]
    findings: [pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision, pain-onset, worse-lying-down,
      worse-after-eating, cough, vomiting-blood, heartburn, black-stools, pregnancy, travel, asthma, obesity, hiatal-hernia,
      smoker, heavy-drinking]
    prior: 0.0318
    female: 0.511
    ages: [0.0756, 0.0623, 0.115, 0.124, 0.225, 0.213, 0.133, 0.0524]
    chances:
      pain: 0.999
      pain-character: {sharp: 0.0084, stabbing: 0.626, shooting: 0.701, burning: 0.752, heavy: 0.00625, pulling: 0.623,
        tender: 0.631, wearing: 0.00577, sickening: 0.669, frightening: 0.382}
      pain-site: {forehead: 0.00613, upper-chest: 0.418, lower-chest: 0.402, belly: 0.605, upper-middle-belly: 0.639, right-upper-belly: 0.398,
        left-upper-belly: 0.653}
      pain-radiation: {upper-chest: 0.652, lower-chest: 0.747}
      pain-intensity: [0.000297, 0.00144, 0.041, 0.15, 0.166, 0.141, 0.109, 0.112, 0.143, 0.11, 0.0267]
      pain-precision: [0.000745, 0.0366, 0.133, 0.134, 0.121, 0.157, 0.144, 0.122, 0.117, 0.0336, 0.00141]
      pain-onset: [0.14, 0.111, 0.0988, 0.16, 0.179, 0.15, 0.124, 0.0338, 0.00162, 0.00124, 0.000782]
      worse-lying-down: 0.619
      worse-after-eating: 0.705
      cough: 0.641
      vomiting-blood: 0.331
      heartburn: 0.819
      black-stools: 0.284
      pregnancy: 0.377
      travel: {north-america: 0.0489}
      asthma: 0.689
      obesity: 0.624
      hiatal-hernia: 0.737
      smoker: 0.736
      heavy-drinking: 0.605
  esophageal-rupture:
    label: Esophageal rupture (Boerhaave syndrome)
    column: Boerhaave
    codes: {icd-10: K22.3}
    dangerous: true
    specialties: [surgery, gastroenterology, emergency medicine]
    findings: [pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision, pain-onset, shortness-of-breath,
      nausea, repeated-vomiting, vomiting-blood, travel, heavy-drinking]
    prior: 0.0144
    female: 0.75
    ages: [0.00611, 0.00851, 0.14, 0.158, 0.273, 0.249, 0.119, 0.0461]
    chances:
      pain: 0.999
      pain-character: {sharp: 0.0183, stabbing: 0.739, shooting: 0.556, tearing: 0.691, burning: 0.0137, cramping: 0.00727,
        heavy: 0.0136, pulling: 0.00915, tender: 0.0269, wearing: 0.0125, exhausting: 0.00984, violent: 0.555, sickening: 0.728}
      pain-site: {back-of-head: 0.00663, top-of-head: 0.00988, forehead: 0.0133, right-temple: 0.00928, left-temple: 0.00896,
        right-cheek: 0.007, left-cheek: 0.00672, roof-of-mouth: 0.00723, right-tonsil: 0.00732, left-tonsil: 0.00704, back-of-throat: 0.0086,
        adams-apple: 0.00585, back-of-neck: 0.0054, upper-chest: 0.7, lower-chest: 0.838, right-side-of-chest: 0.0102, left-side-of-chest: 0.00974,
        right-breast: 0.0097, left-breast: 0.00965, right-back-of-chest: 0.00617, left-back-of-chest: 0.00572, belly: 0.729,
        upper-middle-belly: 0.734, right-upper-belly: 0.279, left-upper-belly: 0.143, right-flank: 0.52, left-flank: 0.486}
      pain-radiation: {right-shoulder-blade: 0.485, left-shoulder-blade: 0.554, thoracic-spine: 0.697}
      pain-intensity: [0.000645, 0.00313, 0.00623, 0.00823, 0.0089, 0.0644, 0.23, 0.264, 0.187, 0.122, 0.106]
      pain-precision: [0.0568, 0.183, 0.103, 0.0487, 0.132, 0.196, 0.168, 0.0847, 0.0206, 0.00404, 0.00306]
      pain-onset: [0.00694, 0.00739, 0.00767, 0.0088, 0.00981, 0.0506, 0.193, 0.267, 0.197, 0.141, 0.112]
      shortness-of-breath: 0.768
      nausea: 0.694
      repeated-vomiting: 0.924
      vomiting-blood: 0.651
      travel: {north-america: 0.0374}
      heavy-drinking: 0.591
  inguinal-hernia:
    label: Inguinal hernia
    column: Inguinal hernia
    codes: {icd-10: K40, snomed: '396232000'}
    specialties: [surgery, gastroenterology]
    findings: [pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision, pain-onset, worse-on-straining,
      coughing-fits, bloating, passing-stool-or-gas, rash, rash-colour, rash-peeling, rash-raised, rash-site, rash-pain,
      rash-over-1-cm, rash-itch, travel, obesity, premature-birth]
    prior: 0.019
    female: 0.574
    ages: [0.00486, 0.00677, 0.066, 0.262, 0.149, 0.244, 0.208, 0.0594]
    chances:
      pain: 0.999
      pain-character: {sharp: 0.0139, stabbing: 0.0111, burning: 0.0105, cramping: 0.00555, heavy: 0.958, pulling: 0.00698,
        tender: 0.0205, wearing: 0.00957, exhausting: 0.00751}
      pain-site: {back-of-head: 0.00506, top-of-head: 0.00754, forehead: 0.0102, right-temple: 0.00709, left-temple: 0.00684,
        right-cheek: 0.00534, left-cheek: 0.00513, roof-of-mouth: 0.00551, right-tonsil: 0.00558, left-tonsil: 0.00538,
        back-of-throat: 0.00656, upper-chest: 0.00813, lower-chest: 0.0082, right-side-of-chest: 0.00775, left-side-of-chest: 0.00743,
        right-breast: 0.0074, left-breast: 0.00736, upper-middle-belly: 0.00733, right-lower-belly: 0.608, left-lower-belly: 0.528,
        right-hip: 0.685, left-hip: 0.659, right-testicle: 0.553, left-testicle: 0.527}
      pain-radiation: {thoracic-spine: 0.00524}
      pain-intensity: [0.0163, 0.0919, 0.173, 0.154, 0.149, 0.17, 0.138, 0.0802, 0.0213, 0.00377, 0.00218]
      pain-precision: [0.191, 0.14, 0.147, 0.132, 0.0955, 0.107, 0.134, 0.0436, 0.00523, 0.00309, 0.00234]
      pain-onset: [0.0211, 0.0951, 0.164, 0.112, 0.097, 0.165, 0.231, 0.0982, 0.0132, 0.00205, 0.0013]
      worse-on-straining: 0.666
      coughing-fits: 0.637
      bloating: 0.722
      passing-stool-or-gas: 0.5
      rash: 0.807
      rash-colour: {red: 0.0055, pink: 0.037, pale: 0.952, yellow: 0.0055, dark: 0.00019}
      rash-peeling: {'no': 0.989, 'yes': 0.0109}
      rash-raised: [0.0633, 0.173, 0.114, 0.14, 0.144, 0.142, 0.139, 0.0721, 0.0132, 0.000186, 0.000186]
      rash-site: {mouth: 0.0119, upper-gum: 0.00826, lower-gum: 0.00787, right-inner-cheek: 0.00787, left-inner-cheek: 0.00595,
        adams-apple: 0.0125, left-side-of-neck: 0.00653, back-of-neck: 0.0196, cervical-spine: 0.0073, thoracic-spine: 0.00519,
        upper-middle-belly: 0.00538, right-lower-belly: 0.746, left-lower-belly: 0.844, right-outer-labium: 0.00768, left-outer-labium: 0.00903,
        right-biceps: 0.0127, left-biceps: 0.0121, right-ankle: 0.00999, left-ankle: 0.00615}
      rash-pain: [0.0479, 0.14, 0.123, 0.146, 0.148, 0.154, 0.133, 0.0861, 0.0207, 0.000487, 0.000203]
      rash-over-1-cm: {'no': 0.0109, 'yes': 0.989}
      rash-itch: [0.765, 0.195, 0.00574, 0.00574, 0.00515, 0.00403, 0.00242, 0.0038, 0.00455, 0.00328, 0.00455]
      travel: {north-america: 0.0548}
      obesity: 0.245
      premature-birth: 0.694
  pancreatic-cancer:
    label: Pancreatic cancer
    column: Pancreatic neoplasm
    codes: {icd-10: C25, snomed: '363418001'}
    dangerous: true
    specialties: [oncology, gastroenterology]
    findings: [constant-fatigue, weight-loss, pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision,
      pain-onset, cough, nausea, diarrhea, pale-stools-dark-urine, rash, rash-colour, rash-peeling, rash-raised, rash-site,
      rash-pain, rash-over-1-cm, rash-itch, travel, diabetes, obesity, chronic-pancreatitis, smoker, family-pancreatic-cancer]
    prior: 0.021
    female: 0.547
    ages: [0.00445, 0.0062, 0.0189, 0.178, 0.261, 0.369, 0.108, 0.0544]
    chances:
      constant-fatigue: 0.791
      weight-loss: 0.651
      pain: 0.928
      pain-character: {sharp: 0.0136, stabbing: 0.0108, burning: 0.0102, cramping: 0.723, heavy: 0.0101, pulling: 0.0068,
        tender: 0.558, wearing: 0.00932, exhausting: 0.00731}
      pain-site: {top-of-head: 0.00735, forehead: 0.0099, right-temple: 0.0069, left-temple: 0.00667, right-cheek: 0.0052,
        roof-of-mouth: 0.00537, right-tonsil: 0.00544, left-tonsil: 0.00524, back-of-throat: 0.00639, upper-chest: 0.00792,
        lower-chest: 0.00799, right-side-of-chest: 0.00755, left-side-of-chest: 0.00724, right-breast: 0.00721, left-breast: 0.00718,
        belly: 0.491, upper-middle-belly: 0.52, left-upper-belly: 0.568, left-flank: 0.541}
      pain-radiation: {thoracic-spine: 0.518}
      pain-intensity: [0.0415, 0.151, 0.169, 0.196, 0.15, 0.125, 0.12, 0.0372, 0.00535, 0.00367, 0.00212]
      pain-precision: [0.0986, 0.162, 0.205, 0.231, 0.15, 0.104, 0.0327, 0.00655, 0.00509, 0.00301, 0.00228]
      pain-onset: [0.159, 0.195, 0.108, 0.109, 0.171, 0.192, 0.0562, 0.0034, 0.00262, 0.002, 0.00126]
      cough: 0.486
      nausea: 0.455
      diarrhea: 0.502
      pale-stools-dark-urine: 0.849
      rash: 0.706
      rash-colour: {red: 0.00569, pink: 0.0382, pale: 0.0169, yellow: 0.939, dark: 0.000196}
      rash-peeling: {'no': 0.989, 'yes': 0.0113}
      rash-raised: [0.219, 0.239, 0.251, 0.217, 0.0624, 0.00624, 0.00374, 0.00119, 0.00027, 0.000193, 0.000193]
      rash-site: {mouth: 0.0123, upper-gum: 0.00853, lower-gum: 0.00814, right-inner-cheek: 0.00814, left-inner-cheek: 0.00615,
        adams-apple: 0.0129, right-side-of-neck: 0.00516, left-side-of-neck: 0.00675, back-of-neck: 0.0202, cervical-spine: 0.00754,
        thoracic-spine: 0.00536, upper-middle-belly: 0.939, left-lower-belly: 0.00516, right-outer-labium: 0.00794, left-outer-labium: 0.00933,
        right-biceps: 0.0131, left-biceps: 0.0125, right-ankle: 0.0103, left-ankle: 0.00635}
      rash-pain: [0.203, 0.272, 0.261, 0.198, 0.0531, 0.00537, 0.00419, 0.00235, 0.00143, 0.000503, 0.00021]
      rash-over-1-cm: {'no': 0.0113, 'yes': 0.989}
      rash-itch: [0.0908, 0.122, 0.213, 0.293, 0.212, 0.0508, 0.0025, 0.00393, 0.0047, 0.00339, 0.0047]
      travel: {}
      diabetes: 0.749
      obesity: 0.769
      chronic-pancreatitis: 0.65
      smoker: 0.628
      family-pancreatic-cancer: 0.675
  anemia:
    label: Anemia
    column: Anemia
    codes: {icd-10: D64.9, snomed: '271737000'}
    specialties: [hematology, primary care]
    findings: [exhaustion, constant-fatigue, pallor, pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision,
      pain-onset, shortness-of-breath, mild-dizziness, near-fainting, black-stools, blood-in-stool, heavy-periods, pregnancy,
      travel, underweight, past-anemia, chronic-kidney-failure, doac-use, poor-diet, family-anemia]
    prior: 0.0462
    female: 0.58
    ages: [0.0125, 0.0649, 0.0815, 0.14, 0.15, 0.286, 0.136, 0.13]
    chances:
      exhaustion: 0.597
      constant-fatigue: 0.607
      pallor: 0.539
      pain: 0.989
      pain-character: {sharp: 0.00588, cramping: 0.591, pulling: 0.559, tender: 0.642, exhausting: 0.659}
      pain-site: {back-of-head: 0.602, top-of-head: 0.614, forehead: 0.76, right-temple: 0.559, left-temple: 0.614}
      pain-radiation: {}
      pain-intensity: [0.0335, 0.141, 0.211, 0.245, 0.196, 0.132, 0.034, 0.00277, 0.00232, 0.00159, 0.000919]
      pain-precision: [0.000521, 0.039, 0.136, 0.125, 0.111, 0.101, 0.119, 0.141, 0.176, 0.0524, 0.000987]
      pain-onset: [0.127, 0.171, 0.189, 0.172, 0.172, 0.132, 0.0332, 0.00147, 0.00114, 0.000867, 0.000548]
      shortness-of-breath: 0.629
      mild-dizziness: 0.585
      near-fainting: 0.674
      black-stools: 0.548
      blood-in-stool: 0.584
      heavy-periods: 0.191
      pregnancy: 0.36
      travel: {north-africa: 0.099, west-africa: 0.088, southern-africa: 0.088, central-america: 0.044, north-america: 0.0119,
        south-america: 0.055, caribbean: 0.055, asia: 0.033, south-east-asia: 0.044}
      underweight: 0.795
      past-anemia: 0.843
      chronic-kidney-failure: 0.843
      doac-use: 0.82
      poor-diet: 0.753
      family-anemia: 0.652
  lupus:
    label: Systemic lupus erythematosus
    column: SLE
    codes: {icd-10: M32, snomed: '55464009'}
    specialties: [rheumatology]
    findings: [constant-fatigue, swelling, pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision,
      pain-onset, shortness-of-breath, visit-for-blood-pressure, mouth-ulcers, rash, rash-colour, rash-peeling, rash-raised,
      rash-site, rash-over-1-cm, rash-itch, early-first-period, long-breastfeeding, travel, past-pericarditis, smoker]
    prior: 0.0154
    female: 0.548
    ages: [0.0598, 0.0351, 0.187, 0.177, 0.177, 0.128, 0.194, 0.0436]
    chances:
      constant-fatigue: 0.62
      swelling: 0.0464
      pain: 0.999
      pain-character: {sharp: 0.533, stabbing: 0.0136, burning: 0.0128, cramping: 0.00681, heavy: 0.0127, pulling: 0.00856,
        tender: 0.638, wearing: 0.0117, exhausting: 0.0092}
      pain-site: {back-of-head: 0.0062, top-of-head: 0.00924, forehead: 0.0124, right-temple: 0.00869, left-temple: 0.00839,
        right-cheek: 0.00655, left-cheek: 0.00629, roof-of-mouth: 0.00676, right-tonsil: 0.00685, left-tonsil: 0.00659,
        back-of-throat: 0.00804, adams-apple: 0.00548, back-of-neck: 0.715, upper-chest: 0.00997, lower-chest: 0.0101, right-side-of-chest: 0.0095,
        left-side-of-chest: 0.00911, right-breast: 0.00907, left-breast: 0.00903, right-back-of-chest: 0.00578, left-back-of-chest: 0.00535,
        upper-middle-belly: 0.00898, right-shoulder: 0.647, left-shoulder: 0.743, back-of-right-wrist: 0.549, back-of-left-wrist: 0.485,
        right-inner-wrist: 0.258, left-inner-wrist: 0.0646, right-knee: 0.0646, left-knee: 0.0323, back-of-right-knee: 0.0323,
        right-ankle: 0.551, left-ankle: 0.551}
      pain-radiation: {thoracic-spine: 0.00642}
      pain-intensity: [0.000604, 0.0352, 0.122, 0.111, 0.0857, 0.125, 0.202, 0.189, 0.104, 0.024, 0.00267]
      pain-precision: [0.00151, 0.00349, 0.00633, 0.00681, 0.0397, 0.138, 0.151, 0.111, 0.161, 0.204, 0.177]
      pain-onset: [0.155, 0.11, 0.104, 0.182, 0.203, 0.131, 0.0836, 0.0236, 0.0033, 0.00252, 0.00159]
      shortness-of-breath: 0.783
      visit-for-blood-pressure: 0.448
      mouth-ulcers: 0.517
      rash: 0.957
      rash-colour: {red: 0.939, pink: 0.0382, pale: 0.0169, yellow: 0.00569, dark: 0.000196}
      rash-peeling: {'no': 0.989, 'yes': 0.0113}
      rash-raised: [0.179, 0.179, 0.198, 0.237, 0.162, 0.0396, 0.00374, 0.00119, 0.00027, 0.000193, 0.000193]
      rash-site: {right-cheek: 0.838, left-cheek: 0.57, nose: 0.57, mouth: 0.0123, upper-gum: 0.00853, lower-gum: 0.00814,
        right-inner-cheek: 0.00814, left-inner-cheek: 0.00615, adams-apple: 0.0129, right-side-of-neck: 0.00516, left-side-of-neck: 0.00675,
        back-of-neck: 0.0202, cervical-spine: 0.00754, thoracic-spine: 0.00536, upper-middle-belly: 0.00556, left-lower-belly: 0.00516,
        right-outer-labium: 0.00794, left-outer-labium: 0.00933, right-biceps: 0.0131, left-biceps: 0.0125, right-ankle: 0.0103,
        left-ankle: 0.00635}
      rash-over-1-cm: {'no': 0.0113, 'yes': 0.989}
      rash-itch: [0.191, 0.342, 0.239, 0.159, 0.0453, 0.00416, 0.0025, 0.00393, 0.0047, 0.00339, 0.0047]
      early-first-period: 0.38
      long-breastfeeding: 0.105
      travel: {north-america: 0.0349, europe: 0.0323}
      past-pericarditis: 0.727
      smoker: 0.818
  acute-hiv:
    label: Acute HIV infection
    column: HIV (initial infection)
    codes: {icd-10: B20, snomed: '111880001'}
    dangerous: true
    specialties: [infectious disease]
    findings: [fever, sweating, exhaustion, muscle-aches, swollen-glands, weight-loss, pain, pain-character, pain-site,
      pain-radiation, pain-intensity, pain-precision, pain-onset, sore-throat, nausea, diarrhea, rash, rash-colour, rash-peeling,
      rash-raised, rash-site, rash-pain, rash-over-1-cm, rash-itch, past-sti, unprotected-sex, partner-with-hiv, travel,
      injecting-drugs]
    prior: 0.0292
    female: 0.52
    ages: [0.0502, 0.0203, 0.155, 0.165, 0.212, 0.199, 0.159, 0.0408]
    chances:
      fever: 0.833
      sweating: 0.555
      exhaustion: 0.66
      muscle-aches: 0.574
      swollen-glands: 0.749
      weight-loss: 0.73
      pain: 0.982
      pain-character: {sharp: 0.00929, stabbing: 0.0074, burning: 0.00698, heavy: 0.00691, throbbing: 0.51, tender: 0.575,
        wearing: 0.62, exhausting: 0.514}
      pain-site: {back-of-head: 0.547, base-of-skull: 0.231, top-of-head: 0.637, forehead: 0.656, right-temple: 0.584, left-temple: 0.636,
        back-of-neck: 0.354, cervical-spine: 0.352, upper-chest: 0.00542, lower-chest: 0.00547, right-side-of-chest: 0.00517}
      pain-radiation: {}
      pain-intensity: [0.000328, 0.0262, 0.0944, 0.113, 0.145, 0.152, 0.166, 0.173, 0.105, 0.0236, 0.00145]
      pain-precision: [0.000823, 0.044, 0.158, 0.151, 0.12, 0.114, 0.114, 0.166, 0.109, 0.0231, 0.00156]
      pain-onset: [0.14, 0.13, 0.127, 0.148, 0.198, 0.159, 0.077, 0.0164, 0.00179, 0.00137, 0.000864]
      sore-throat: 0.608
      nausea: 0.537
      diarrhea: 0.518
      rash: 0.994
      rash-colour: {red: 0.00294, pink: 0.0198, pale: 0.974, yellow: 0.00294, dark: 0.000101}
      rash-peeling: {'no': 0.994, 'yes': 0.00583}
      rash-raised: [0.275, 0.206, 0.178, 0.154, 0.143, 0.0412, 0.00193, 0.000618, 0.00014, 9.97e-05, 9.97e-05]
      rash-site: {mouth: 0.00636, upper-lip: 0.208, lower-lip: 0.33, upper-gum: 0.746, lower-gum: 0.711, right-inner-cheek: 0.711,
        left-inner-cheek: 0.538, roof-of-mouth: 0.0694, adams-apple: 0.00667, back-of-neck: 0.0105, penis: 0.0347, right-outer-labium: 0.694,
        left-outer-labium: 0.815, right-biceps: 0.00677, left-biceps: 0.00647, right-ankle: 0.00534}
      rash-pain: [0.0049, 0.044, 0.162, 0.182, 0.124, 0.151, 0.119, 0.0978, 0.0904, 0.0244, 0.000108]
      rash-over-1-cm: {'no': 0.00583, 'yes': 0.994}
      rash-itch: [0.781, 0.198, 0.00307, 0.00307, 0.00275, 0.00215, 0.0013, 0.00203, 0.00243, 0.00175, 0.00243]
      past-sti: 0.714
      unprotected-sex: 0.785
      partner-with-hiv: 0.714
      travel: {southern-africa: 0.0347, north-america: 0.0187}
      injecting-drugs: 0.623
  chagas-disease:
    label: Chagas disease
    column: Chagas
    codes: {icd-10: B57, snomed: '77506005'}
    specialties: [infectious disease]
    findings: [fever, malaise, swollen-glands, weight-or-appetite-loss, swelling, swelling-site, pain, pain-character, pain-site,
      pain-radiation, pain-intensity, pain-precision, pain-onset, shortness-of-breath, nausea, diarrhea, travel]
    prior: 0.00924
    female: 0.571
    ages: [0.00855, 0.0119, 0.196, 0.222, 0.182, 0.229, 0.127, 0.0245]
    chances:
      fever: 0.807
      malaise: 0.81
      swollen-glands: 0.55
      weight-or-appetite-loss: 0.413
      swelling: 0.0757
      swelling-site: {forehead: 0.241, right-cheek: 0.169, left-cheek: 0.236, nose: 0.221, right-thigh: 0.205, left-thigh: 0.215,
        right-shin: 0.138, left-shin: 0.103, right-calf: 0.272, left-calf: 0.236, right-ankle: 0.338, left-ankle: 0.364,
        back-of-right-ankle: 0.113, back-of-left-ankle: 0.123, top-of-right-foot: 0.226, top-of-left-foot: 0.169, outer-edge-of-right-foot: 0.0154,
        outer-edge-of-left-foot: 0.00516, right-sole: 0.0667, left-sole: 0.0257}
      pain: 0.998
      pain-character: {sharp: 0.449, stabbing: 0.0222, shooting: 0.00719, burning: 0.0209, cramping: 0.537, heavy: 0.0207,
        throbbing: 0.635, pulling: 0.54, tender: 0.567, wearing: 0.703, exhausting: 0.278, sickening: 0.00615}
      pain-site: {back-of-head: 0.694, base-of-skull: 0.27, top-of-head: 0.489, forehead: 0.336, right-temple: 0.33, left-temple: 0.382,
        right-eye: 0.00517, right-cheek: 0.0107, left-cheek: 0.0103, underside-of-jaw: 0.00733, roof-of-mouth: 0.011, right-tonsil: 0.0112,
        left-tonsil: 0.0108, back-of-throat: 0.0131, adams-apple: 0.00894, back-of-neck: 0.692, cervical-spine: 0.581, upper-chest: 0.0163,
        lower-chest: 0.0164, right-side-of-chest: 0.0155, left-side-of-chest: 0.0149, right-breast: 0.0148, left-breast: 0.0147,
        right-back-of-chest: 0.00942, left-back-of-chest: 0.00873, belly: 0.00761, upper-middle-belly: 0.383, right-upper-belly: 0.0579,
        left-upper-belly: 0.0074, right-flank: 0.109, left-flank: 0.164, right-lower-belly: 0.0581, left-lower-belly: 0.057,
        right-ankle: 0.00503}
      pain-radiation: {adams-apple: 0.00565, thoracic-spine: 0.0105, right-shoulder: 0.00635, left-shoulder: 0.00656, right-biceps: 0.0074,
        left-biceps: 0.00761}
      pain-intensity: [0.000985, 0.0364, 0.104, 0.0652, 0.0873, 0.109, 0.214, 0.255, 0.106, 0.0181, 0.00435]
      pain-precision: [0.00247, 0.0162, 0.063, 0.0953, 0.0648, 0.0459, 0.0881, 0.0977, 0.168, 0.217, 0.142]
      pain-onset: [0.126, 0.127, 0.0854, 0.192, 0.226, 0.119, 0.0838, 0.028, 0.00538, 0.00411, 0.00259]
      shortness-of-breath: 0.383
      nausea: 0.691
      diarrhea: 0.425
      travel: {north-america: 0.057}
  ebola:
    label: Ebola virus disease
    column: Ebola
    codes: {icd-10: A98.4, snomed: '37109004'}
    dangerous: true
    specialties: [infectious disease, emergency medicine]
    findings: [fever, constant-fatigue, muscle-aches, bleeding-or-bruising, shortness-of-breath, cough, sore-throat, nausea,
      diarrhea, confusion, sick-contact, ebola-contact, travel]
    prior: 0.000513
    female: 0.533
    ages: [0.0267, 0.0372, 0.113, 0.193, 0.193, 0.215, 0.146, 0.0765]
    chances:
      fever: 0.666
      constant-fatigue: 0.609
      muscle-aches: 0.634
      bleeding-or-bruising: 0.5
      shortness-of-breath: 0.642
      cough: 0.705
      sore-throat: 0.636
      nausea: 0.564
      diarrhea: 0.534
      confusion: 0.5
      sick-contact: 0.72
      ebola-contact: 0.5
      travel: {southern-africa: 0.00531, north-america: 0.0416}
  guillain-barre-syndrome:
    label: Guillain-Barré syndrome
    column: Guillain-Barré syndrome
    codes: {icd-10: G61.0, snomed: '40956001'}
    dangerous: true
    specialties: [neurology]
    findings: [shortness-of-breath, face-or-eye-weakness, one-sided-facial-weakness, weakness-both-sides, limb-or-face-paralysis,
      numbness, numb-feet, tingling-limbs-and-mouth, recent-viral-infection, travel]
    prior: 0.0241
    female: 0.486
    ages: [0.041, 0.024, 0.22, 0.14, 0.121, 0.217, 0.151, 0.0854]
    chances:
      shortness-of-breath: 0.693
      face-or-eye-weakness: 0.609
      one-sided-facial-weakness: 0.522
      weakness-both-sides: 0.775
      limb-or-face-paralysis: 0.6
      numbness: 0.5
      numb-feet: 0.63
      tingling-limbs-and-mouth: 0.655
      recent-viral-infection: 0.739
      travel: {north-america: 0.0642}
  myasthenia-gravis:
    label: Myasthenia gravis
    column: Myasthenia gravis
    codes: {icd-10: G70.0, snomed: '91637004'}
    specialties: [neurology]
    findings: [shortness-of-breath, difficulty-swallowing, jaw-pain-or-weakness, slurred-speech, double-vision, drooping-eyelid,
      weakness-both-sides, limb-or-face-paralysis, fatigable-weakness, travel, family-myasthenia]
    prior: 0.0159
    female: 0.454
    ages: [0.0319, 0.0341, 0.103, 0.304, 0.12, 0.282, 0.0833, 0.0424]
    chances:
      shortness-of-breath: 0.79
      difficulty-swallowing: 0.67
      jaw-pain-or-weakness: 0.766
      slurred-speech: 0.666
      double-vision: 0.799
      drooping-eyelid: 0.729
      weakness-both-sides: 0.35
      limb-or-face-paralysis: 0.619
      fatigable-weakness: 0.533
      travel: {}
      family-myasthenia: 0.6
  acute-dystonic-reaction:
    label: Acute dystonic reaction
    column: Acute dystonic reactions
    codes: {icd-10: G24.02}
    dangerous: true
    specialties: [neurology, psychiatry, emergency medicine]
    findings: [shortness-of-breath, brief-suffocation, locked-jaw, drooping-eyelid, uncontrolled-gaze, tongue-protrusion,
      neck-spasm, muscle-spasms, travel, recent-sedative-injection, antipsychotic-use, stimulant-drugs]
    prior: 0.02
    female: 0.375
    ages: [0.0699, 0.0499, 0.107, 0.164, 0.251, 0.19, 0.0906, 0.0785]
    chances:
      shortness-of-breath: 0.532
      brief-suffocation: 0.552
      locked-jaw: 0.5
      drooping-eyelid: 0.608
      uncontrolled-gaze: 0.684
      tongue-protrusion: 0.605
      neck-spasm: 0.684
      muscle-spasms: 0.526
      travel: {north-america: 0.0271}
      recent-sedative-injection: 0.657
      antipsychotic-use: 0.736
      stimulant-drugs: 0.711
  cluster-headache:
    label: Cluster headache
    column: Cluster headache
    codes: {icd-10: G44.0, snomed: '193031009'}
    specialties: [neurology]
    findings: [pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision, pain-onset, runny-or-blocked-nose,
      watery-eyes, limb-or-face-paralysis, travel, vasodilator-use, heavy-drinking, family-cluster-headache]
    prior: 0.0231
    female: 0.39
    ages: [0.00411, 0.00572, 0.0943, 0.164, 0.241, 0.168, 0.215, 0.108]
    chances:
      pain: 0.999
      pain-character: {sharp: 0.664, stabbing: 0.727, shooting: 0.764, burning: 0.00865, heavy: 0.00856, pulling: 0.701,
        tender: 0.017, wearing: 0.0079, exhausting: 0.0062, violent: 0.698}
      pain-site: {top-of-head: 0.00623, forehead: 0.682, right-temple: 0.549, left-temple: 0.375, right-eye: 0.676, left-eye: 0.719,
        right-cheek: 0.657, left-cheek: 0.7, back-of-throat: 0.00542, upper-chest: 0.00672, lower-chest: 0.00678, right-side-of-chest: 0.0064,
        left-side-of-chest: 0.00614, right-breast: 0.00611, left-breast: 0.00608, upper-middle-belly: 0.00605}
      pain-radiation: {}
      pain-intensity: [0.000407, 0.00198, 0.00393, 0.00519, 0.00561, 0.00583, 0.0709, 0.245, 0.257, 0.242, 0.163]
      pain-precision: [0.00102, 0.00235, 0.00427, 0.00459, 0.0528, 0.167, 0.132, 0.136, 0.152, 0.137, 0.211]
      pain-onset: [0.00438, 0.00466, 0.00483, 0.00555, 0.00619, 0.00584, 0.0563, 0.203, 0.237, 0.245, 0.227]
      runny-or-blocked-nose: 0.593
      watery-eyes: 0.5
      limb-or-face-paralysis: 0.0392
      travel: {north-america: 0.067}
      vasodilator-use: 0.795
      heavy-drinking: 0.634
      family-cluster-headache: 0.795
  panic-attack:
    label: Panic attack
    column: Panic attack
    codes: {icd-10: F41.0, snomed: '225624000'}
    specialties: [psychiatry, primary care]
    findings: [sweating, pain, pain-character, pain-site, pain-radiation, pain-intensity, pain-precision, pain-onset, shortness-of-breath,
      choking-feeling, palpitations, near-fainting, nausea, numbness, tingling-limbs-and-mouth, feeling-anxious, fear-of-dying,
      feeling-detached, travel, asthma, fibromyalgia, past-head-injury, past-depression, chronic-anxiety, heavy-drinking,
      migraine-self-or-family, family-mental-illness]
    prior: 0.0185
    female: 0.518
    ages: [0.00497, 0.00692, 0.137, 0.199, 0.199, 0.249, 0.167, 0.0375]
    chances:
      sweating: 0.545
      pain: 0.999
      pain-character: {sharp: 0.636, stabbing: 0.0114, burning: 0.0108, cramping: 0.789, heavy: 0.0106, pulling: 0.00717,
        tender: 0.0211, wearing: 0.00982, exhausting: 0.00771}
      pain-site: {back-of-head: 0.0052, top-of-head: 0.00774, forehead: 0.0104, right-temple: 0.00728, left-temple: 0.00703,
        right-cheek: 0.00548, left-cheek: 0.00527, roof-of-mouth: 0.00566, right-tonsil: 0.00574, left-tonsil: 0.00552,
        back-of-throat: 0.00674, upper-chest: 0.116, lower-chest: 0.36, right-side-of-chest: 0.576, left-side-of-chest: 0.602,
        right-breast: 0.305, left-breast: 0.251, belly: 0.247, upper-middle-belly: 0.0346, right-upper-belly: 0.327, left-upper-belly: 0.247,
        right-flank: 0.272, left-flank: 0.3, right-lower-belly: 0.543, left-lower-belly: 0.218, pubic-area: 0.298}
      pain-radiation: {thoracic-spine: 0.00538}
      pain-intensity: [0.000506, 0.00246, 0.0427, 0.142, 0.153, 0.207, 0.234, 0.169, 0.0435, 0.00387, 0.00224]
      pain-precision: [0.00127, 0.00293, 0.00531, 0.0057, 0.00624, 0.0452, 0.153, 0.169, 0.162, 0.209, 0.24]
      pain-onset: [0.00544, 0.00579, 0.00601, 0.0069, 0.0509, 0.153, 0.135, 0.166, 0.165, 0.148, 0.158]
      shortness-of-breath: 0.71
      choking-feeling: 0.6
      palpitations: 0.742
      near-fainting: 0.604
      nausea: 0.49
      numbness: 0.486
      tingling-limbs-and-mouth: 0.823
      feeling-anxious: 0.574
      fear-of-dying: 0.714
      feeling-detached: 0.628
      travel: {north-america: 0.0293}
      asthma: 0.632
      fibromyalgia: 0.742
      past-head-injury: 0.685
      past-depression: 0.828
      chronic-anxiety: 0.571
      heavy-drinking: 0.436
      migraine-self-or-family: 0.571
      family-mental-illness: 0.571
