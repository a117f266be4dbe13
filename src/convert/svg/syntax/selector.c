#include "convert/svg/syntax/selector.h"

#include <string.h>

enum { MOST_TESTS = 64, BY_TYPE = 1, BY_CLASS = 1 << 8, BY_ID = 1 << 16 };

typedef enum test_kind { ANY, TYPE, ATTRIBUTE, FIRST_CHILD, LAST_CHILD, ROOT, COMBINATOR } test_kind;

typedef struct test {
    test_kind kind;
    char
        how; ///< A combinator, or the first character of an attribute's operator; 0 if it need only be there.
    bool negated;
    const char *name, *value;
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

static bool take_test(parser *p, test *t) {
    static const char *const pseudo_classes[] = {
        [FIRST_CHILD] = ":first-child", [LAST_CHILD] = ":last-child", [ROOT] = ":root"};
    guint *specificity = &p->selector->specificity;
    for (test_kind kind = FIRST_CHILD; kind <= ROOT; kind++) {
        if (take(p, pseudo_classes[kind])) {
            t->kind = kind;
            *specificity += BY_CLASS;
            return true;
        }
    }
    const bool by_id = take(p, "#");
    if (by_id || take(p, ".")) {
        *t = (test){ATTRIBUTE, by_id ? '=' : '~', false, by_id ? "id" : "class", take_name(p)};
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

static bool passes(const test *t, const xmlNode *element, int64_t *effort) {
    const char *value = t->kind == ATTRIBUTE ? ls_xml_attribute(element, NULL, t->name) : NULL;
    *effort -= 1 + (value == NULL ? 0 : (int64_t)strlen(value) / 64);
    switch (t->kind) {
    case TYPE:
        return ls_xml_is(element, t->name);
    case ATTRIBUTE:
        return value != NULL && value_passes(t, value);
    case FIRST_CHILD:
        return xmlPreviousElementSibling((xmlNode *)element) == NULL;
    case LAST_CHILD:
        return xmlNextElementSibling((xmlNode *)element) == NULL;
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
