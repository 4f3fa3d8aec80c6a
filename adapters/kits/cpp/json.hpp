// As much JSON as the protocol needs. Strings are UTF-8. Keep this file as it is.

#pragma once

#include <cmath>
#include <cstddef>
#include <locale>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace conformance {

class Json {
public:
    Json() = default;
    Json(bool flag) : kind_(Kind::Flag), number_(flag) {}
    Json(int number) : kind_(Kind::Number), number_(number) {}
    Json(double number) : kind_(Kind::Number), number_(number) {}
    Json(const char* text) : kind_(Kind::Text), text_(text) {}
    Json(std::string text) : kind_(Kind::Text), text_(std::move(text)) {}
    template <class T>
    Json(const std::optional<T>& value) : Json(value ? Json(*value) : Json()) {}

    static Json array() { return Json(Kind::Array); }
    static Json object() { return Json(Kind::Object); }

    template <class T>
    static Json array_of(const std::vector<T>& items) {
        Json result = array();
        for (const T& item : items) result.add(item);
        return result;
    }

    bool is_text() const { return kind_ == Kind::Text; }
    bool is_array() const { return kind_ == Kind::Array; }
    bool flag() const { return as(Kind::Flag).number_ != 0; }
    double number() const { return as(Kind::Number).number_; }
    int integer() const { return static_cast<int>(number()); }
    const std::string& text() const { return as(Kind::Text).text_; }
    const std::vector<Json>& items() const { return as(Kind::Array).items_; }

    // Null if the field is missing.
    const Json* find(std::string_view key) const {
        for (std::size_t i = 0; i < keys_.size(); ++i)
            if (keys_[i] == key) return &items_[i];
        return nullptr;
    }

    const Json& operator[](std::string_view key) const {
        if (const Json* found = find(key)) return *found;
        throw std::runtime_error("no field '" + std::string(key) + "'");
    }

    // Adds an item to an array.
    Json& add(Json item) {
        items_.push_back(std::move(item));
        return *this;
    }

    // Adds a field to an object, unless it is null.
    Json& add(std::string key, Json value) {
        if (value.kind_ == Kind::Null) return *this;
        keys_.push_back(std::move(key));
        return add(std::move(value));
    }

    std::string format() const {
        if (kind_ == Kind::Null) return "null";
        if (kind_ == Kind::Flag) return flag() ? "true" : "false";
        if (kind_ == Kind::Number) return format_number(number_);
        if (kind_ == Kind::Text) return quote(text_);
        std::string members;
        for (std::size_t i = 0; i < items_.size(); ++i) {
            if (i > 0) members += ',';
            if (kind_ == Kind::Object) members += quote(keys_[i]) + ':';
            members += items_[i].format();
        }
        return kind_ == Kind::Object ? '{' + members + '}' : '[' + members + ']';
    }

private:
    enum class Kind { Null, Flag, Number, Text, Array, Object };

    explicit Json(Kind kind) : kind_(kind) {}

    const Json& as(Kind kind) const {
        if (kind_ != kind) throw std::runtime_error("unexpected type of value: " + format());
        return *this;
    }

    static std::string format_number(double number) {
        if (std::isnan(number)) return quote("NaN");
        if (std::isinf(number)) return quote(number > 0 ? "Infinity" : "-Infinity");
        // Seventeen digits give back the same double, and the classic locale has no decimal comma.
        std::ostringstream stream;
        stream.imbue(std::locale::classic());
        stream.precision(17);
        stream << number;
        return stream.str();
    }

    static std::string quote(std::string_view text) {
        constexpr std::string_view hex = "0123456789abcdef";
        std::string quoted = "\"";
        while (!text.empty()) {
            const char c = text.front();
            const auto byte = static_cast<unsigned char>(c);
            const std::size_t length = character_length(text);
            // Part of a character becomes U+FFFD, so that it is judged as a wrong text and not as bad JSON.
            if (length == 0) quoted += "\\ufffd";
            else if (c == '"' || c == '\\') quoted += {'\\', c};
            else if (byte < 0x20) quoted += {'\\', 'u', '0', '0', hex[byte / 16], hex[byte % 16]};
            else quoted += text.substr(0, length);
            text.remove_prefix(length == 0 ? 1 : length);
        }
        return quoted + '"';
    }

    // The bytes of the text's first character, or 0 if it does not start with a whole one.
    static std::size_t character_length(std::string_view text) {
        const auto lead = static_cast<unsigned char>(text.front());
        if (lead < 0x80) return 1;
        const std::size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
        if (lead < 0xC0 || lead > 0xF4 || text.size() < length) return 0;
        unsigned long code = lead & (0x7Fu >> length);
        for (const char following : text.substr(1, length - 1)) {
            if ((following & 0xC0) != 0x80) return 0;
            code = (code << 6) | static_cast<unsigned long>(following & 0x3F);
        }
        constexpr unsigned long least[] = {0, 0, 0x80, 0x800, 0x10000};
        const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
        return code < least[length] || code > 0x10FFFF || is_surrogate ? 0 : length;
    }

    Kind kind_ = Kind::Null;
    double number_ = 0;
    std::string text_;
    std::vector<std::string> keys_;
    std::vector<Json> items_;
};

class JsonParser {
public:
    static Json parse(std::string_view text) {
        JsonParser parser(text);
        Json document = parser.value();
        parser.take_any(space);
        if (!parser.rest_.empty()) expected("the end of the line");
        return document;
    }

private:
    static constexpr std::string_view space = " \t\r\n";

    explicit JsonParser(std::string_view text) : rest_(text) {}

    Json value() {
        if (take("{")) return fields();
        if (take("[")) return items();
        if (take("\"")) return rest_of_string();
        if (take("true")) return true;
        if (take("false")) return false;
        if (take("null")) return Json();
        return number();
    }

    Json fields() {
        Json object = Json::object();
        if (take("}")) return object;
        do {
            require("\"");
            std::string key = rest_of_string();
            require(":");
            object.add(std::move(key), value());
        } while (take(","));
        require("}");
        return object;
    }

    Json items() {
        Json array = Json::array();
        if (take("]")) return array;
        do array.add(value());
        while (take(","));
        require("]");
        return array;
    }

    double number() {
        std::istringstream stream{std::string(take_any("+-.0123456789Ee"))};
        stream.imbue(std::locale::classic());
        double result = 0;
        // Some standard libraries read a subnormal number correctly and then report a failure.
        if (!(stream >> result) && std::fpclassify(result) != FP_SUBNORMAL) expected("a value");
        return result;
    }

    std::string rest_of_string() {
        std::string result;
        for (char c = next(); c != '"'; c = next()) {
            if (c == '\\') result += escape();
            else result += c;
        }
        return result;
    }

    std::string escape() {
        const char c = next();
        if (c == 'u') return utf8(code_point());
        const std::size_t index = std::string_view("bfnrt").find(c);
        return std::string(1, index == std::string_view::npos ? c : "\b\f\n\r\t"[index]);
    }

    unsigned long code_point() {
        const unsigned long first = code_unit();
        if (first < 0xD800 || first > 0xDBFF) return first;
        require("\\u");
        return 0x10000 + ((first - 0xD800) << 10) + (code_unit() - 0xDC00);
    }

    unsigned long code_unit() { return std::stoul(std::string{next(), next(), next(), next()}, nullptr, 16); }

    static std::string utf8(unsigned long code) {
        constexpr unsigned long lead[] = {0x00, 0xC0, 0xE0, 0xF0};
        int following = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
        std::string bytes(1, static_cast<char>(lead[following] | (code >> (6 * following))));
        while (following-- > 0) bytes += static_cast<char>(0x80 | ((code >> (6 * following)) & 0x3F));
        return bytes;
    }

    char next() {
        if (rest_.empty()) expected("more");
        const char c = rest_.front();
        rest_.remove_prefix(1);
        return c;
    }

    std::string_view take_any(std::string_view characters) {
        const std::string_view taken = rest_.substr(0, rest_.find_first_not_of(characters));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    bool take(std::string_view token) {
        take_any(space);
        if (rest_.substr(0, token.size()) != token) return false;
        rest_.remove_prefix(token.size());
        return true;
    }

    void require(std::string_view token) {
        if (!take(token)) expected(token);
    }

    [[noreturn]] static void expected(std::string_view what) {
        throw std::runtime_error("bad JSON: expected " + std::string(what));
    }

    std::string_view rest_;
};

}  // namespace conformance
