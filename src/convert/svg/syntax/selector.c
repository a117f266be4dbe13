#include "convert/svg/syntax/selector.h"

#include <string.h>

enum { MOST_TESTS = 64, BY_TYPE = 1, BY_CLASS = 1 << 8, BY_ID = 1 << 16 };

typedef enum test_kind { ANY, TYPE, ATTRIBUTE, PLACE, ROOT, COMBINATOR } test_kind;

typedef struct test {
    test_kind kind;
    char
        how; ///< A combinator, or the first character of an attribute's operator; 0 if it need only be there.
    bool negated;
    const char *name, *value;
    bool from_last, of_type;
    gint64 every, first; ///< The places among its siblings that pass, counted from 1.
} test;

typedef struct parser {
    const char *at;
    GStringChunk *strings;
    ls_svg_selector *selector;
} parser;

static const char *take_name(parser *p) {
    g_autoptr(GString) name = g_string_new(NULL);
    for (; g_ascii_isalnum(*p->at) || (guchar)*p->at >= 0x80 ||
           (*p->at != '\0' && strchr("-_\\", *p->at) != NULL);
         p->at++) {
        p->at += p->at[0] == '\\' && p->at[1] != '\0';
        g_string_append_c(name, *p->at);
    }
    return name->len == 0 ? NULL : g_string_chunk_insert_const(p->strings, name->str);
}

static bool take(parser *p, const char *text) {
    const bool there = strncmp(p->at, text, strlen(text)) == 0;
    p->at += there ? strlen(text) : 0;
    return there;
}

static void skip_spaces(parser *p) {
    p->at += strspn(p->at, " ");
}

static bool take_attribute(parser *p, test *t) {
    skip_spaces(p);
    *t = (test){ATTRIBUTE, .name = take_name(p)};
    skip_spaces(p);
    if (*p->at != '\0' && strchr("=~|^$*", *p->at) != NULL) {
        t->how = *p->at++;
        take(p, "=");
        skip_spaces(p);
        const char quote[] = {*p->at, '\0'};
        const bool quoted = take(p, "\"") || take(p, "'");
        const size_t length = strcspn(p->at, quoted ? quote : " ]");
        t->value = g_string_chunk_insert_len(p->strings, p->at, (gssize)length);
        p->at += length + (quoted && p->at[length] != '\0');
        skip_spaces(p);
    }
    return t->name != NULL && take(p, "]");
}

static gint64 take_number(parser *p, gint64 otherwise) {
    skip_spaces(p);
    const gint64 sign = take(p, "-") ? -1 : 1;
    take(p, "+");
    skip_spaces(p);
    char *end = (char *)p->at;
    const guint64 size = g_ascii_isdigit(*p->at) ? g_ascii_strtoull(p->at, &end, 10) : (guint64)otherwise;
    p->at = end;
    return sign * (gint64)MIN(size, G_MAXINT32);
}

/// What is in the brackets of `:nth-child(2n+1)`.
static bool take_series(parser *p, test *t) {
    skip_spaces(p);
    const bool odd = take(p, "odd");
    if (odd || take(p, "even")) {
        t->every = 2;
        t->first = odd;
    } else {
        t->first = take_number(p, 1);
        if (take(p, "n")) {
            t->every = t->first;
            t->first = take_number(p, 0);
        }
    }
    skip_spaces(p);
    return take(p, ")");
}

static bool take_pseudo_class(parser *p, test *t) {
    if (take(p, "root")) {
        t->kind = ROOT;
        return true;
    }
    const bool nth = take(p, "nth-");
    *t = (test){PLACE, .from_last = take(p, "last-"), .first = 1};
    if (!nth && !t->from_last && !take(p, "first-")) {
        return false;
    }
    t->of_type = take(p, "of-type");
    return (t->of_type || take(p, "child")) && (!nth || (take(p, "(") && take_series(p, t)));
}

static bool take_test(parser *p, test *t) {
    guint *specificity = &p->selector->specificity;
    if (take(p, ":")) {
        *specificity += BY_CLASS;
        return take_pseudo_class(p, t);
    }
    const bool by_id = take(p, "#");
    if (by_id || take(p, ".")) {
        *t = (test){ATTRIBUTE, .how = by_id ? '=' : '~', .name = by_id ? "id" : "class",
                    .value = take_name(p)};
        *specificity += by_id ? BY_ID : BY_CLASS;
        return t->value != NULL;
    }
    if (take(p, "[")) {
        *specificity += BY_CLASS;
        return take_attribute(p, t);
    }
    if (take(p, "*")) {
        return true;
    }
    *t = (test){TYPE, .name = take_name(p)};
    *specificity += BY_TYPE;
    return t->name != NULL;
}

static bool take_part(parser *p) {
    test t = {0};
    const char *start = p->at;
    if (strchr(" >+~", *p->at) != NULL) {
        skip_spaces(p);
        t = (test){COMBINATOR, .how = ' '};
        if (take(p, ">") || take(p, "+") || take(p, "~")) {
            t.how = p->at[-1];
        }
        skip_spaces(p);
        p->selector->key = "*";
    } else {
        const bool negated = take(p, ":not(");
        if (!take_test(p, &t) || (negated && !take(p, ")"))) {
            return false;
        }
        t.negated = negated;
    }
    if (*start == '#' || *start == '.') {
        g_autofree char *key = g_strdup_printf("%c%s", *start, t.value);
        p->selector->key = g_string_chunk_insert_const(p->strings, key);
    } else if (t.kind == TYPE && !t.negated) {
        p->selector->key = t.name;
    }
    g_array_append_val(p->selector->tests, t);
    return p->selector->tests->len <= MOST_TESTS;
}

bool ls_svg_read_selector(const char *text, GStringChunk *strings, ls_svg_selector *selector) {
    g_autofree char *plain = g_strstrip(g_strdelimit(g_strdup(text), "\t\r\n\f", ' '));
    *selector = (ls_svg_selector){g_array_new(FALSE, FALSE, sizeof(test)), 0, "*"};
    parser p = {plain, strings, selector};
    bool understood = *plain != '\0';
    while (understood && *p.at != '\0') {
        understood = take_part(&p);
    }
    if (!understood) {
        g_clear_pointer(&selector->tests, g_array_unref);
    }
    return understood;
}

static bool has_word(const char *list, const char *word) {
    const size_t length = strlen(word);
    for (const char *at = strstr(list, word); at != NULL && length > 0; at = strstr(at + 1, word)) {
        if ((at == list || g_ascii_isspace(at[-1])) && (at[length] == '\0' || g_ascii_isspace(at[length]))) {
            return true;
        }
    }
    return false;
}

static bool value_passes(const test *t, const char *value) {
    switch (t->how) {
    case '=':
        return g_str_equal(value, t->value);
    case '~':
        return has_word(value, t->value);
    case '|':
        return g_str_has_prefix(value, t->value) && strchr("-", value[strlen(t->value)]) != NULL;
    case '^':
        return g_str_has_prefix(value, t->value);
    case '$':
        return g_str_has_suffix(value, t->value);
    case '*':
        return strstr(value, t->value) != NULL;
    default:
        return true;
    }
}

static bool is_in_place(const test *t, const xmlNode *element, int64_t *effort) {
    xmlNode *(*const next)(xmlNode *) = t->from_last ? xmlNextElementSibling : xmlPreviousElementSibling;
    gint64 past = 1 - t->first;
    for (xmlNode *other = next((xmlNode *)element);
         other != NULL && (t->every > 0 || past <= 0) && --*effort > 0; other = next(other)) {
        past += !t->of_type || xmlStrEqual(other->name, element->name);
    }
    return past == 0 || (t->every != 0 && past % t->every == 0 && past / t->every > 0);
}

static bool passes(const test *t, const xmlNode *element, int64_t *effort) {
    const char *value = t->kind == ATTRIBUTE ? ls_xml_attribute(element, NULL, t->name) : NULL;
    *effort -= 1 + (value == NULL ? 0 : (int64_t)strlen(value) / 64);
    switch (t->kind) {
    case TYPE:
        return ls_xml_is(element, t->name);
    case ATTRIBUTE:
        return value != NULL && value_passes(t, value);
    case PLACE:
        return is_in_place(t, element, effort);
    case ROOT:
        return element->parent->type != XML_ELEMENT_NODE;
    default:
        return true;
    }
}

static const xmlNode *step_back(const xmlNode *element, char combinator) {
    if (combinator == '+' || combinator == '~') {
        return xmlPreviousElementSibling((xmlNode *)element);
    }
    return element->parent->type == XML_ELEMENT_NODE ? element->parent : NULL;
}

/// By the first `count` tests, from the last of them back.
static bool matches(const test *tests, guint count, const xmlNode *element, int64_t *effort) {
    for (; count > 0 && tests[count - 1].kind != COMBINATOR; count--) {
        if (passes(&tests[count - 1], element, effort) == tests[count - 1].negated) {
            return false;
        }
    }
    if (count == 0) {
        return true;
    }
    const char how = tests[count - 1].how;
    for (const xmlNode *other = step_back(element, how); other != NULL && --*effort > 0;
         other = how == ' ' || how == '~' ? step_back(other, how) : NULL) {
        if (matches(tests, count - 1, other, effort)) {
            return true;
        }
    }
    return false;
}

bool ls_svg_selects(const ls_svg_selector *selector, const xmlNode *element, int64_t *effort) {
    return matches((const void *)selector->tests->data, selector->tests->len, element, effort);
}
