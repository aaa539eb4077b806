# Written by a language model. No clinician has reviewed it. The format is in docs/reference/knowledge-base.md.
format: 2
findings:
  injury:
    label: recent injury
    history: true
    background: rarely
    said:
      - (injury|injured|trauma|accident|collision|crash|tackle|tackled|RTA|RTC|MVC|MVA|assaulted|punched)
      - (landed|fell) (on|onto|off|from|awkwardly|badly)
      - rear ended
      - hit by
      - FOOSH
      - (wrenched|jarred|smashed|slammed|crashed|collided|clashed|knocked over)
      - came off .. (bike|horse|ladder)
      - (off|from) (motorbike|motorcycle|ladder|trampoline|horse)
      - missed .. (rung|rungs|step|steps)
      - (broke|fractured) (it|leg|arm|tibia)
  twisted:
    label: twisting injury
    history: true
    parent: injury
    said:
      - (twisted|twisting injury|inverted|inversion|pivoted|pivoting|sprained)
      - (rolled|turned) ankle
      - went over on
      - (ankle|knee) went (under|over|from under)
  head-injury:
    label: blow to the head
    history: true
    parent: injury
    said:
      - head (injury|trauma|strike)
      - (hit|banged|bumped|struck|knocked|hitting|banging|clash of) (head|heads)
      - (blow|knock|bang|kicked) .. head
      - (clashed|clash|cracked|smacked|whacked) (head|heads)
      - (ball|elbow|knee) .. to head
  strain:
    label: recent lifting or unusual effort
    history: true
    background: rarely
    said:
      - (lifting|lifted|carrying|moving|moved) .. (heavy|box|boxes|furniture|sofa|weights|house|bags)
      - heavy lifting
      - (gardening|digging|DIY|decorating|painting|shovelling|shoveling|gym|workout|marathon|CrossFit)
      - (lifted|lifting) .. (slabs|toddler|child|bags|suitcase|patient)
  overuse:
    label: repetitive work or sport
    history: true
    background: rarely
    said:
      - (repetitive|typing|typist|keyboard|tennis|golf|runner|jogging|training|mileage)
      - (started|taken up) running
  wound:
    label: recent cut, bite or graze
    history: true
    background: rarely
    said:
      - (graze|grazed|scratch|scratched|wound|laceration|puncture|splinter|abrasion|scrape|scraped)
      - (dog|cat) bite
      - bitten by .. (dog|cat)
      - stepped on
      - (a|small|deep) cut
      - cut (finger|hand|leg|foot|shin|arm|knee|himself|herself|myself)
      - nicked
    never: cut (down|back|out)
  insect-bite:
    label: insect bite or sting
    history: true
    said:
      - (insect|mosquito|bug|spider|bee|wasp|flea|midge) (bite|bites|sting|stings)
      - (stung|bitten)
      - (swatted|horsefly)
      - (sharp|) nip .. (fly|calf|leg|arm)
  tick:
    label: tick bite or walks in woodland
    history: true
    said: [(tick|ticks), (hiking|camping|hike|woods|woodland|forest|deer)]
  burn:
    label: scald or other burn injury
    history: true
    said:
      - (scald|scalded|burnt|sunburn)
      - (boiling|hot) (water|oil|tea|coffee) .. (spilled|spilt|over|onto)
      - (spilled|spilt) .. (boiling|hot)
  allergen:
    label: food, drug or sting just before
    history: true
    said:
      - (after|ate|eating|eaten) .. (peanut|peanuts|nuts|nut|shellfish|prawns|shrimp|egg|sesame|cashew|satay|seafood)
      - (nut|peanut|shellfish) allergy
      - (bee|wasp)
      - (EpiPen)
      - (ate|had|eating|eaten|bite of) .. (cookie|cake|curry|dessert|sauce|biscuit) .. (minutes|ago)
      - (minutes|soon|shortly|immediately) after (eating|taking|first dose|injection)
      - allergic to .. (nuts|peanuts|shellfish|stings)
  new-drug:
    label: new medicine
    history: true
    background: rarely
    said:
      - (new|started|starting|began|commenced|prescribed) .. (medication|medicine|tablets|tablet|drug|amoxicillin|penicillin|lamotrigine|allopurinol|carbamazepine|trimethoprim|sulfamethoxazole|statin|Bactrim|lisinopril|ramipril)
      - day (five|six|seven|eight|nine|ten|#) of
      - new meds
  new-product:
    label: contact with a new product, metal or plant
    history: true
    said:
      - (new|changed|different|switched) .. (soap|detergent|powder|cream|cosmetic|perfume|shampoo|dye|gloves|watch|necklace|earrings|makeup|lotion|bracelet)
      - (nickel|latex)
      - poison (ivy|oak)
      - (shampooing|sanitiser|hair dye|cleaning products|washing up)
  pollen:
    label: symptoms with pollen, dust or animals
    history: true
    background: rarely
    said:
      - (pollen|seasonal|dust|grass|springtime)
      - hay fever
      - hayfever
      - (every|each) (spring|summer)
      - (around|near) .. (cats|cat|dogs|pets)
  contacts:
    label: contacts with the same illness
    history: true
    of-others: true
    background: rarely
    said:
      - sick (contact|contacts)
      - (also|too) (unwell|ill|sick|itchy|itching|got it|had it)
      - (same|similar) (symptoms|illness|bug)
      - going (around|round)
      - outbreak
      - (has|have|had) it too
      - (has|have|got) same
      - (started|itching|scratching|ill|sick) .. (too|as well)
      - (coworkers|colleagues|classmates|class) .. (ill|sick|off)
    never: both (arms|legs|eyes|ears|hands|feet|sides|knees|shoulders)
  suspect-food:
    label: suspect meal
    history: true
    said:
      - (takeaway|takeout|buffet|barbecue|BBQ|undercooked|reheated|leftover|leftovers|picnic|oysters|restaurant|kebab)
      - dodgy (food|meal|curry|chicken|burger)
      - street food
      - (raw|pink) (chicken|eggs)
  gluten:
    label: symptoms after bread or pasta
    history: true
    said: [(gluten|wheat|pasta|bread), dermatitis herpetiformis]
  dairy:
    label: symptoms after milk
    history: true
    said: [(dairy|lactose), (after|drinking) .. (milk|cheese|ice cream|latte)]
  tropics:
    label: recent travel to the tropics
    history: true
    said:
      - (returned|back|travel|travelled|traveled|trip|holiday|visited|visiting|backpacking|from) .. (Africa|Asia|India|Nigeria|Ghana|Kenya|Uganda|Tanzania|Pakistan|Bangladesh|Thailand|Vietnam|Cambodia|Indonesia|Brazil|Peru|Mexico|Egypt|Nepal|Philippines|Somalia|Gambia|Malawi|Cameroon|Congo|Bali|Caribbean)
      - (antimalarials|malaria prophylaxis|malaria tablets)
      - (Karachi|Lahore|Delhi|Mumbai|Lagos|Accra|Nairobi|Bangkok|Dhaka|Goa)
      - (foreign|recent|overseas) travel
      - travel abroad
  swimming:
    label: swimming
    history: true
    said: (swimming|swimmer|swim|swims|surfing|diving)
  contact-lenses:
    label: contact lenses
    history: true
    background: rarely
    said: [(contact|) (lens|lenses), (slept|sleeps) in contacts]
  heat:
    label: exposure to great heat
    history: true
    said:
      - (heatwave|heat wave)
      - (hot|scorching) (day|weather|sun|car)
      - in (heat|sun) .. (hours|day)
      - (working|running|exercising) in heat
      - (hot|boiling|scorching|sweltering) (out|outside)
      - (in|under) (blazing|hot|midday) sun
      - (95|100|102|104|105|110) (degrees|) out
  cold-exposure:
    label: exposure to cold
    history: true
    said:
      - (unheated|snow)
      - cold exposure
      - no heating
      - cold (house|flat|water|night)
      - (house|flat|room) .. (fridge|freezing|icy)
      - won't .. heating
  fumes:
    label: faulty heater or fumes
    history: true
    said:
      - (boiler|heater|furnace|generator|fumes|charcoal|stove)
      - gas fire
      - (better|improve|improves) .. (away from home|outside|out of house)
  recent-cold:
    label: recent cold or other infection
    history: true
    background: rarely
    said:
      - (had|after|following|recent|recently|getting over) (a|) (bad|head|heavy|mild|) (cold|flu|virus|URTI|URI)
      - (viral|respiratory) (illness|infection) .. (ago|last|earlier|before)
      - (recent|preceding|after|following) .. (viral|gastroenteritis|stomach bug|food poisoning|diarrhoeal|strep)
      - cold .. (ago|last week)
      - (since|after) .. (viral illness|virus|Covid|flu)
      - food poisoning .. ago
      - (URTI|cold|sniffle) last (wk|week)
      - followed a cold
  antibiotics:
    label: recent course of antibiotics
    history: true
    background: rarely
    said:
      - (course|finished|completed|recent|recently|after|treated|taking|took) .. (antibiotics|antibiotic|clindamycin|amoxiclav|ciprofloxacin|cephalexin|amoxicillin)
  unvaccinated:
    label: missed vaccinations
    history: true
    said:
      - (unvaccinated|unimmunised|unimmunized)
      - (not|never|no|missed|hasn't) .. (vaccinated|vaccines|vaccinations|immunised|immunized|immunisations|jabs|MMR)
    opposite: (vaccines|vaccinations|immunisations|immunizations|imms|jabs) .. (up to date|UTD)
  immobility:
    label: recent long journey, operation or bed rest
    history: true
    background: rarely
    said:
      - (long|hour|haul|overnight) .. (flight|drive|journey|coach)
      - (flew|flight) .. (back|from)
      - (bedbound|bedridden|immobile|immobilised|postop)
      - bed rest
      - post (op|operative)
      - (after|post|following|since|recent) .. (surgery|operation|replacement|arthroplasty)
      - (surgery|operation|replacement) .. (days|weeks|week) ago
      - (leg|ankle|foot|knee) .. (cast|plaster|boot)
      - (stuck|laid up|been) in bed
      - (hysterectomy|caesarean|arthroscopy|op) .. (ago|/ 52)
      - mostly .. (sofa|bed|couch)
  abdominal-surgery:
    label: earlier abdominal surgery
    history: true
    background: rarely
    said:
      - (laparotomy|appendectomy|appendicectomy|hysterectomy|colectomy|adhesions)
      - (abdominal|bowel) (surgery|operation|operations|surgeries|resection)
  smoker:
    label: smoking
    history: true
    background: sometimes
    said: [(smoker|smokes|smoke|smoked|cigarettes|cigs), pack (year|years), (pack|packs) (a|per) day]
    opposite: [(nonsmoker|non smoker), never smoked]
    never: "(stopped|quit|packed in|packed up|gave up) smoking .. (19|20) #"
  heavy-drinking:
    label: heavy drinking
    history: true
    background: rarely
    said:
      - (alcoholic|alcoholism|binge|bender|vodka|whisky|whiskey|spirits)
      - (heavy|excess|excessive|heavily) (drinker|drinking|alcohol|EtOH|drinks)
      - alcohol (abuse|dependence|excess|misuse|use disorder)
      - (bottle|bottles|pints|beers|cans) .. (a day|daily|a night|every night)
      - drinking .. (beer|weekend)
      - (drunk|drinks|drinking|drank) heavily
      - (fifth|bottle|litre|liter) of (vodka|wine|whisky|gin)
  stopped-drinking:
    label: sudden stop to drinking
    history: true
    parent: heavy-drinking
    said:
      - last drink
      - (stopped|quit) drinking
      - (not|hasn't|haven't) had (a|any) (drink|alcohol)
      - (none|nothing|no alcohol|no drink) .. (house|since|days)
      - ran out .. (alcohol|drink|vodka)
      - cold turkey
  injects-drugs:
    label: opioid or injected drug use
    history: true
    said:
      - (heroin|IVDU|IVDA|PWID|fentanyl|methadone|oxycodone|opioids|opioid|morphine|naloxone)
      - (IV|intravenous|injects|injecting|injection) (drug|drugs)
      - (track|needle) marks
  stimulants:
    label: cocaine or other stimulants
    history: true
    said: (cocaine|amphetamine|amphetamines|methamphetamine|meth|MDMA|ecstasy)
  cannabis:
    label: daily cannabis
    history: true
    said: [(cannabis|marijuana|weed), (only|relieved|helps|eases) ~ hot (showers|baths|shower)]
  caffeine:
    label: much caffeine
    history: true
    background: rarely
    said: [(caffeine|coffees|espresso), energy drinks, (cups|lots|lot) of coffee]
    never: coffee (ground|grounds)
  overdose:
    label: overdose
    history: true
    said:
      - overdose
      - (took|taken|swallowed|ingested) .. (tablets|pills|packets|handful)
      - empty .. (packets|bottle|bottles|packs|blister)
      - (too many|extra|double) .. (tablets|pills|doses)
      - empty .. (boxes|box|strips)
      - "took .. # x"
      - took .. (paracetamol|acetaminophen|Tylenol) .. (box|boxes|packet)
  anti-inflammatories:
    label: regular anti-inflammatory painkillers
    history: true
    background: rarely
    said:
      - (NSAID|NSAIDs|naproxen|diclofenac|indomethacin|meloxicam)
      - (ibuprofen|aspirin) ~ (daily|regularly|every day|lot|weeks|months|knee|back|arthritis)
  daily-painkillers:
    label: painkillers on most days
    history: true
    said:
      - (painkillers|paracetamol|codeine|codamol|triptan|sumatriptan|analgesics|Excedrin) ~ (daily|every day|most days|days a week|days a month)
  anticoagulant:
    label: anticoagulant
    history: true
    background: rarely
    said:
      - (warfarin|apixaban|rivaroxaban|dabigatran|edoxaban|anticoagulated|DOAC|Eliquis|Xarelto)
      - blood (thinner|thinners)
  ace-inhibitor:
    label: ACE inhibitor
    history: true
    background: rarely
    said: [(ramipril|lisinopril|enalapril|perindopril|captopril), ACE inhibitor]
  diuretic:
    label: diuretic or other drug that lowers blood pressure
    history: true
    background: rarely
    said:
      - (furosemide|bendroflumethiazide|indapamide|hydrochlorothiazide|thiazide|chlorthalidone|tamsulosin|doxazosin|HCTZ)
      - water (tablets|pills|tablet|pill)
  insulin:
    label: insulin or a sulfonylurea
    history: true
    background: rarely
    said:
      - (insulin|gliclazide|glipizide|glyburide|glimepiride|glibenclamide)
      - (Lantus|Novorapid|Humalog|glargine)
  missed-meal:
    label: missed meal
    history: true
    said: [(skipped|missed) (lunch|breakfast|dinner|meal|meals), (hadn't|hasn't|not) eaten]
  oestrogen:
    label: contraceptive pill or hormone therapy
    history: true
    background: rarely
    said:
      - (OCP|COCP|HRT|oestrogen)
      - (contraceptive|combined|birth control) (pill|pills)
      - oral (contraceptive|contraceptives)
      - on pill
      - (take|takes|taking|started) pill
  steroids:
    label: long-term steroids
    history: true
    background: rarely
    said: [(prednisolone|prednisone|hydrocortisone tablets), (long term|oral) steroids, (Addison|Addison's)]
  serotonergic:
    label: antidepressant or antipsychotic
    history: true
    background: rarely
    said:
      - (sertraline|fluoxetine|citalopram|escitalopram|venlafaxine|paroxetine|SSRI|tramadol|haloperidol|risperidone|olanzapine|linezolid|duloxetine)
  rigid:
    label: clonus or rigid muscles
    role: sign
    said: [(clonus|hyperreflexia|hyperreflexic|myoclonus), (brisk) reflexes, (lead pipe|muscle) rigidity]
  immunosuppressed:
    label: chemotherapy or a weak immune system
    history: true
    said:
      - (chemo|chemotherapy|immunosuppressed|immunocompromised|neutropenic|HIV|methotrexate|transplant|splenectomy)
  new-partner:
    label: new sexual partner or unprotected sex
    history: true
    background: rarely
    said:
      - (new|multiple|casual|several) (sexual|male|female|) (partner|partners|boyfriend|girlfriend)
      - (unprotected|UPSI|condomless)
      - (without|no|inconsistent) (condom|condoms)
      - (chlamydia|gonorrhoea|STI|STD)
      - one night stand
      - hooked up
      - (didn't|not) use (anything|protection)
  stress:
    label: stress
    history: true
    background: sometimes
    said:
      - (stressed|stressful|deadlines|exams|divorce|redundancy|redundant|bereavement)
      - under pressure
      - lost job
  obesity:
    label: obesity
    history: true
    background: sometimes
    said: (obese|overweight)
    measured: {of: body mass index, present: ">= 30", absent: "< 25"}
  tall-thin:
    label: tall, thin build
    history: true
    said: ["tall (,|and|) (thin|slim|skinny|slender|lanky)", (Marfan|Marfan's|marfanoid|lanky)]
  diabetes:
    label: diabetes
    history: true
    background: sometimes
    said: [(diabetic|DM|T 2 DM|T 1 DM|IDDM|NIDDM|metformin), (tablets|pills|meds) for (sugar|sugars|diabetes)]
  hypertension:
    label: hypertension
    history: true
    background: sometimes
    said: [(HTN|hypertensive|amlodipine), high blood pressure]
  high-cholesterol:
    label: high cholesterol
    history: true
    background: sometimes
    said:
      - (hyperlipidaemia|hypercholesterolaemia|dyslipidaemia|HLD|statin|atorvastatin|simvastatin)
      - (something|tablets|pills) for cholesterol
      - atorva
  heart-disease:
    label: known heart disease
    history: true
    background: rarely
    said:
      - (IHD|CAD|CABG|CHF|CCF|angina|stent|stents|cardiomyopathy)
      - heart (attack|failure|disease)
      - (previous|prior|old) MI
      - myocardial infarction
      - coronary
  known-af:
    label: known atrial fibrillation
    history: true
    background: rarely
    said: [(AF|AFib), atrial fibrillation]
  heart-valve:
    label: damaged or artificial heart valve
    history: true
    said:
      - (prosthetic|mechanical|artificial|bicuspid) .. valve
      - valve (replacement|disease)
      - rheumatic (heart|fever)
      - dental (work|extraction|procedure)
      - (new|replacement|tissue|metal) heart valve
      - (tooth|teeth) (out|extracted|extraction)
  splinters:
    label: splinter haemorrhages or similar spots on the hands
    role: sign
    said: [splinter (haemorrhages|hemorrhages), (Janeway|Osler|Osler's|Roth), lines under nails]
  asthma:
    label: asthma
    history: true
    background: rarely
    said: [(asthmatic|salbutamol|albuterol|Ventolin), (blue|reliever|rescue) inhaler]
  atopy:
    label: eczema or allergies
    history: true
    background: rarely
    said: (eczema|atopy|atopic)
  copd:
    label: COPD
    history: true
    background: rarely
    said: [(emphysema|tiotropium), home oxygen]
  cancer:
    label: cancer
    history: true
    background: rarely
    said: (malignancy|metastatic|metastases|myeloma|mastectomy)
  liver-disease:
    label: liver disease
    history: true
    said: [(cirrhosis|cirrhotic|varices), liver .. (scarred|damaged|failing)]
  kidney-disease:
    label: kidney disease
    history: true
    background: rarely
    said: (CKD|dialysis|ESRD)
  gallstones:
    label: gallstones
    history: true
    background: rarely
    said: [(gallstone|cholelithiasis), gall stones]
  known-stones:
    label: earlier kidney stones
    history: true
    said: (kidney|renal) (stone|stones|calculi)
  known-migraine:
    label: migraine
    history: true
    background: rarely
    said: migraines
  known-epilepsy:
    label: epilepsy
    history: true
    said: (epileptic|levetiracetam|valproate|Keppra)
  sickle:
    label: sickle cell disease
    history: true
    said: (sickle|HbSS)
  osteoporosis:
    label: osteoporosis
    history: true
    background: rarely
    said: (osteopenia|alendronate|alendronic)
  known-diverticula:
    label: diverticular disease
    history: true
    said: (diverticulosis|diverticular|diverticulitis)
  short-sighted:
    label: short sight or eye surgery
    history: true
    background: rarely
    said: [(myopia|myopic|nearsighted), short sighted, cataract (surgery|operation)]
  tb-exposure:
    label: exposure to tuberculosis
    history: true
    of-others: true
    said: (TB|tuberculosis|homeless|prison|shelter|emigrated|immigrated|refugee)
  vegan:
    label: vegan or poor diet
    history: true
    background: rarely
    said: [(vegan|vegetarian), poor diet, (low|little) (fibre|fiber)]
