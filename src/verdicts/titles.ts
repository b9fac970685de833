import { likely, walk } from "../model/reading.js";
import { lineageOf, type Suite, type Test } from "../model/tests.js";

/** What titles say in English. */
const MEANINGS = {
  /** Getting through is the contract. */
  accepts:
    /(?:not|n't|(?:does|do|should|wo)nt|never|without|no)\W+(?:\w+\W+){0,3}(?:throw|crash|(?:type)?error|fail|rais|reject|hang|recurs|loop|deadlock|block\b|stop\b|stall|overflow|time ?out|blow|break|panic|exception|issue|problem|leak)|\b(?:accept|allow|permit|tolerat|surviv|ignor|swallow|succe|pass(?:es|ing)?\b|valid(?:\b|at)|ok\b|compil|smoke|no-?op|safe|graceful|silent|idempot|(?:handles?|supports?) (?:\w+ )?(?:without|empty|missing|null|undefined|invalid|malformed|corrupt|unknown|non-?existent|errors?|failures?|large|long|no|edge)|resolves?\b|boots?\b|renders?(?: correctly| with|\W*$)|works?\b|able to|possible|can be\b|cleanly|do(?:es)? nothing|proceeds?\b|even (?:if|when|though)\b|despite|continues?\b)/i,
  /** Nothing bad happens, which a plain success shows. */
  unhindered:
    /\b(?:not|never|no|can|supports?|same|bypass\w*|respects?|honou?rs?|unaffected|skips?|sets?(?: up)?|creates?|constructs?|routes?|match\w*|fails|failures?|throws|rejects|absorbs|finishes)\b|n't/i,
  denies: /\b(?:not|never)\b|n't/i,
  /** It has a verb, so it promises something, unlike "URL support". */
  promises:
    /\b(?:should|must|will|is|are|returns?)\b|^\W*[a-z]+s\b|\b[a-z]{2,}[^s ]s (?:the|an?|its|their|each|every|only|all|no|to|by)\b/i,
  /** A comment, or the title of a suite, that makes not throwing the contract. */
  noError: /(?:not|n't|never|without|no)\W+(?:\w+\W+){0,2}(?:throw|crash|error|reject|exception)/i,
  /** Being there is the contract. */
  exists:
    /\b(?:exist|defined|availab|present\b|provides?\b|detects?\b|regist|(?<!(?:same|singleton|new|different|separate) )instance|initiali[sz]|non-?(?:null|empty)|not (?:be )?(?:null|undefined|empty)|truthy|ha(?:s|ve) (?:an?|all|the required|required)\b)|^(?:should |can )?(?:returns?|gets?) an?(?: \S+){0,2}$/i,
  /** Being made or loaded is the contract. */
  loads:
    /\b(?:instantiat|construct(?:s|ed|able)?\b|importab|export|expos)|^(?:should |can )?(?:creates?|loads?|builds?|imports?|initiali[sz]es?)(?: an?)?(?: \S+){0,2}$/i,
  /** A verb that makes the presence of a named field the contract. */
  carries:
    /\b(?:(?<!who )ha(?:s|ve)|(?:includ|contain|set|add|generat|assign|attach|populat|defin|declar|track|emit)\w*)\b/i,
  succeeds:
    /\b(?:200|2xx|ok|success\w*|succeed\w*|exits?|exit code|healthy?|reachable|accessible|responds?|serves?)\b/i,
  sameness:
    /same|identi|determin|idempot|twice|again|stab(?:le|il)|consisten|cach|memo|repeat|reus|singleton|unchang|(?:not|n't|never) (?:\w+ )?(?:change|mutat|modif|advanc|consum|var)|pure|reproduc|once|second|multiple (?:\w+ )?(?:call|time|run|invocation|read|request|render)|across|equal (?:input|arg)|concurren|parallel|lazy|lazily|getter|keeps? (?:its|their|the)\b|reflexi|seed|preserv|cop(?:y|ies)|clone/i,
  exports: /\bexport/i,
  construction: /construct|initiali[sz]|expos/i,
  /** It holds only on some machines. */
  conditional: /\b(?:if|when|where) (?:\w+ )?(?:is |are )?(?:installed|available|supported|configured)\b/i,
  finite: /finite|infinit|overflow/i,
  types: /\b(?:types?|typed|typings?|infer\w*|compil\w+|assignab\w+|generics?|interfaces?|type-?check\w*)\b/i,
  /** It names a call. A handler such as `onChange` is a component's behaviour. */
  namesCall:
    /^(?:[Ii]t )?(?:(?:[Ss]hould|[Mm]ust|[Ww]ill|[Dd]oes)(?: not|n't)? )?(?:[Cc]alls?|[Ii]nvokes?|[Dd]elegates? to) (?:the )?`?(?!(?:\w+\.)?on[A-Z]|\S+\.(?:com|org|net|io|dev)\b)(?:[\w$]+(?:\.[A-Za-z_$]|\(| (?:method|function)\b)|[a-z]+(?:[A-Z]|_)[a-z]|(?!back|home|it|out)[a-z]+`?$)|^[a-z][\w$]*\.[\w$]+(?:\(\))? (?:is|was|gets|should be) (?:called|invoked)\b|^(?:[Tt]ests? )?(?:[\w$.#]+\(\)|[a-z]+(?:[A-Z][a-z]+)+)$/,
  /** It says nothing at all. */
  blank:
    /^(?:(?:it )?(?:should |must |just )?(?:works?|pass(?:es)?|runs?|(?:is |be )?(?:ok|fine|correct))(?: (?:correctly|properly|fine|well|ok|as expected|as intended))?|(?:(?:an?|my|new|some|another|basic|simple|first|second|third|unit) )*(?:test|test ?case|case|example|scenario|spec|check)s?(?:[ _-]*#?\d+| [a-z]| one| two| three)?|does (?:something|stuff|the thing)|foo|bar|baz|todo|wip|temp|asdf|xxx|#?\d{1,2}|)[.!]*$/i,
} as const;

/** A title's text, with a space for each part that is computed. */
export function titleText({ title }: Suite | Test): string {
  const known = title && likely(title);
  if (!known || known.kind === "constant") return String(known?.value ?? "");
  const parts: string[] = [];
  walk(known, (part) => {
    if (part.kind === "constant" && typeof part.value === "string") parts.unshift(part.value);
    return part.kind === "operation";
  });
  return parts.join(" ");
}

export function says(text: string, meaning: keyof typeof MEANINGS): boolean {
  return MEANINGS[meaning].test(text);
}

export function titleSays(test: Test, meaning: keyof typeof MEANINGS): boolean {
  return says(titleText(test), meaning);
}

/** The same, of the test's title or that of a suite round it. */
export function anyTitleSays(test: Test, meaning: keyof typeof MEANINGS): boolean {
  return lineageOf(test).some((each) => MEANINGS[meaning].test(titleText(each)));
}
